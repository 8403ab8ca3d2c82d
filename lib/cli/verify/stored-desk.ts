import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadBackup } from '@/lib/backup/load-backup';
import { openBackup } from '@/lib/backup/read-backup';
import { createDb, type Db } from '@/lib/db/client';
import { withEngine } from '@/lib/db/embedded-copy';
import { appliedMigrations, readMigrations } from '@/lib/db/migrate';
import { withClient } from '@/lib/db/with-client';
import { requireDesk } from '../open-storage';
import { readSettings } from '../settings';

type Reading<Result> = (db: Db) => Promise<Result>;

/** Reads the desk that the environment names, and changes nothing in it. */
export function readLiveDesk<Result>(work: Reading<Result>): Promise<Result> {
  const { storage } = readSettings(process.env);
  requireDesk(storage);

  async function checkAndRead(url: string): Promise<Result> {
    const migrations = readMigrations();
    const applied = await withClient(url, (client) => appliedMigrations(client, migrations));
    if (applied.length === 0) throw new Error('This database holds no desk. Check DATABASE_URL.');
    if (applied.length === migrations.length) return read(url, work);
    throw new Error('This desk is of an earlier version. Start it once, or verify a backup of it.');
  }
  return storage.kind === 'embedded'
    ? withEngine(storage.folder, checkAndRead)
    : checkAndRead(storage.url);
}

/** Restores it into a temporary folder, which also shows that it can be restored. */
export async function readBackedUpDesk<Result>(
  file: string,
  work: Reading<Result>,
): Promise<Result> {
  const backup = await openBackup(file);
  const folder = await mkdtemp(path.join(tmpdir(), 'holdpoint-verify-'));
  return withEngine(folder, async (url) => {
    await withClient(url, (client) => loadBackup(client, backup));
    return read(url, work);
  }).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
}

function read<Result>(url: string, work: Reading<Result>): Promise<Result> {
  const db = createDb({ url, poolSize: 1 });
  return work(db).finally(() => db.$disconnect());
}
