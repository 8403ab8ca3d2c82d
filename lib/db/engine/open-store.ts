import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { DurableFs, syncPath } from './durable-fs';
import { SharedSession } from './shared-session';

const startParams = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'fsync=on'],
  // The default, fdatasync, does nothing under Emscripten.
  ...['-c', 'wal_sync_method=fsync'],
];

/** Opens the PostgreSQL files in `store`, creating them first if need be. Needs the lock. */
export async function openStore(store: string): Promise<PGlite> {
  if (!existsSync(store)) await createStore(store);
  const session = new SharedSession({
    fs: new DurableFs(store),
    startParams,
    extensions: { pg_trgm },
  });
  await session.waitReady;
  return session;
}

/** Works beside `store` and renames, so that being killed half way leaves nothing that counts. */
async function createStore(store: string): Promise<void> {
  const draft = `${store}.new`;
  rmSync(draft, { recursive: true, force: true });
  const fresh = await PGlite.create(draft);
  await fresh.close();
  for (const entry of ['.', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })]) {
    syncPath(path.join(draft, entry));
  }
  renameSync(draft, store);
  syncPath(path.dirname(store));
}
