import { accessSync, constants, mkdirSync } from 'node:fs';
import type { DbConnection } from '@/lib/db/client';
import { openEmbedded } from '@/lib/db/embedded';
import { hasEmbeddedDatabase } from '@/lib/db/embedded-copy';
import type { Purpose } from '@/lib/db/engine/leases';
import { migrate, readMigrations } from '@/lib/db/migrate';
import { folderSecret } from '@/lib/db/secret';
import { withClient } from '@/lib/db/with-client';
import type { Storage } from './settings';

export interface OpenStorage {
  connection: DbConnection;
  secret: string;
  /** Resolves if the database goes away for good. A PostgreSQL server may come back, so never. */
  lost: Promise<Error>;
  release(): Promise<void>;
}

const serverPoolSize = 10;

/** Reaches the database and brings it up to date. */
export async function openStorage(storage: Storage, purpose: Purpose): Promise<OpenStorage> {
  const opened = await reach(storage, purpose);
  try {
    await withClient(opened.connection.url, (client) => migrate(client, readMigrations()));
    return opened;
  } catch (error) {
    await opened.release();
    throw error;
  }
}

/** For a command that only reads, and must not make an empty desk by a slip of the folder. */
export function requireDesk(storage: Storage): void {
  if (storage.kind === 'postgres' || hasEmbeddedDatabase(storage.folder)) return;
  throw new Error(`There is no desk in ${storage.folder}. Set HOLDPOINT_DATA or DATABASE_URL.`);
}

/** Without migrating. */
export async function reach(storage: Storage, purpose: Purpose): Promise<OpenStorage> {
  if (storage.kind === 'postgres') {
    return {
      connection: { url: storage.url, poolSize: serverPoolSize },
      secret: storage.secret,
      lost: new Promise(() => {}),
      release: async () => {},
    };
  }
  prepareFolder(storage.folder);
  const secret = storage.secret ?? folderSecret(storage.folder);
  return { ...(await openEmbedded(storage.folder, purpose)), secret };
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(
      `Cannot keep data in ${folder} (${code}). Set HOLDPOINT_DATA to a folder that you can write to.`,
      { cause },
    );
  }
}
