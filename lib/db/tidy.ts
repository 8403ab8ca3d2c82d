import type { Db } from './client';

const checkEveryMs = 60_000;
const worthwhileBytes = 4 * 1024 * 1024;

/**
 * Does for the embedded database what a PostgreSQL server's background workers do: reclaims dead
 * rows, refreshes the planner's statistics and trims the write-ahead log. Call it after an import,
 * outside any transaction. It does nothing on a server, or when little has been written.
 */
export async function tidyDatabase(db: Db): Promise<void> {
  if (!(await isEmbedded(db)) || (await bytesSinceCheckpoint(db)) < worthwhileBytes) return;
  await db.$executeRaw`VACUUM ANALYZE`;
  await db.$executeRaw`CHECKPOINT`;
}

/** Tidies on a timer, until the returned function is called. */
export function keepTidy(db: Db, onFailure: (error: unknown) => void = console.error): () => void {
  let isStopped = false;
  const timer = setInterval(() => {
    tidyDatabase(db).catch((error) => {
      // Stopping closes the connection under it.
      if (!isStopped) onFailure(error);
    });
  }, checkEveryMs);
  return () => {
    isStopped = true;
    clearInterval(timer);
  };
}

async function isEmbedded(db: Db): Promise<boolean> {
  const [row] = await db.$queryRaw<{ version: string }[]>`SELECT version()`;
  return row?.version.includes('PGlite') ?? false;
}

async function bytesSinceCheckpoint(db: Db): Promise<number> {
  const [row] = await db.$queryRaw<{ bytes: number }[]>`
    SELECT (pg_current_wal_insert_lsn() - redo_lsn)::float8 AS bytes FROM pg_control_checkpoint()`;
  return row?.bytes ?? 0;
}
