import { once } from 'node:events';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import path from 'node:path';

/** The name under which PostgreSQL clients look for a server's socket. */
export const postgresSocket = '.s.PGSQL.5432';
export const controlSuffix = '.ctl';

/** macOS allows 104 bytes for a socket's path, and ours need up to 16 for the name. */
const longestFolder = 85;

/**
 * Makes the private folder of a data folder's sockets, and returns a path to it that is short
 * enough to use. The sockets stay in the data folder, so that every process finds the same ones.
 */
export function socketFolder(dataFolder: string): string {
  const folder = path.join(dataFolder, 'run');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  chmodSync(folder, 0o700);
  if (Buffer.byteLength(folder) <= longestFolder) return folder;

  // Not TMPDIR, which can be just as deep.
  const shortcuts = mkdtempSync('/tmp/holdpoint-');
  process.once('exit', () => rmSync(shortcuts, { recursive: true, force: true }));
  const shortcut = path.join(shortcuts, 'run');
  symlinkSync(folder, shortcut);
  return shortcut;
}

export function controlSockets(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(controlSuffix))
    .map((name) => path.join(folder, name));
}

/** Connects, or gives null when the process that made the socket is gone. */
export async function dial(socketPath: string): Promise<Socket | null> {
  // A reset is always followed by 'close', which is what callers watch.
  const socket = connect(socketPath).on('error', () => {});
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (['ENOENT', 'ECONNREFUSED', 'ECONNRESET'].includes(code)) return null;
    throw error;
  }
}
