import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** The secret kept in a data folder, made on first use. */
export function folderSecret(folder: string): string {
  const file = path.join(folder, 'secret');
  if (!existsSync(file)) createSecret(file);
  const secret = readFileSync(file, 'utf8').trim();
  if (!secret) throw new Error(`${file} is empty. Restore it, or set HOLDPOINT_SECRET.`);
  return secret;
}

export function existingSecret(folder: string): string | null {
  return existsSync(path.join(folder, 'secret')) ? folderSecret(folder) : null;
}

/** A link appears whole and never replaces a file, so commands that start together agree. */
function createSecret(file: string): void {
  const draft = `${file}.${randomUUID()}`;
  writeFileSync(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}
