import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { ClientBase } from 'pg';
import { packageRoot } from './package-root';

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

interface Applied {
  name: string;
  checksum: string;
  finished: boolean;
}

export const migrationsFolder = path.join(packageRoot, 'prisma/migrations');

// The lock and the table are Prisma's own, so that `prisma migrate` agrees with this runner.
const advisoryLock = 72707369;
const createHistory = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

export function readMigrations(folder = migrationsFolder): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = readFileSync(path.join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/**
 * Applies what is missing, and returns the names. Each migration has a transaction of its own, in
 * which the history is read afresh: on the embedded database it is the transaction, and not the
 * advisory lock, that keeps two runners apart.
 */
export async function migrate(client: ClientBase, migrations: Migration[]): Promise<string[]> {
  const names: string[] = [];
  for (;;) {
    await client.query('BEGIN ISOLATION LEVEL READ COMMITTED');
    try {
      await client.query(`SELECT pg_advisory_xact_lock(${advisoryLock})`);
      await client.query(createHistory);
      const next = nextMigration(migrations, await readHistory(client));
      if (next) await apply(client, next);
      await client.query('COMMIT');
      if (!next) return names;
      names.push(next.name);
    } catch (error) {
      await client.query('ROLLBACK');
      throw error;
    }
  }
}

/** Those that a database has had, without changing it. It refuses what `migrate` would. */
export async function appliedMigrations(
  client: ClientBase,
  migrations: Migration[],
): Promise<Migration[]> {
  const { rows } = await client.query(`SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`);
  const history = rows.length > 0 ? await readHistory(client) : [];
  nextMigration(migrations, history);
  return migrations.filter(({ name }) => history.some((applied) => applied.name === name));
}

async function readHistory(client: ClientBase): Promise<Applied[]> {
  const { rows } = await client.query<Applied>(`
    SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
    FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY migration_name`);
  return rows;
}

function nextMigration(migrations: Migration[], history: Applied[]): Migration | undefined {
  for (const { name, checksum, finished } of history) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new Error(
        `This database has a migration that this version of Holdpoint does not know (${name}). Run the newer version that wrote it. Nothing was changed.`,
      );
    }
    if (!finished) {
      throw new Error(
        `Migration ${name} was begun on this database but not finished. Settle it with "prisma migrate resolve".`,
      );
    }
    if (known.checksum !== checksum) {
      throw new Error(
        `Migration ${name} was edited after this database applied it. Restore the file, and put the change in a new migration.`,
      );
    }
  }
  return migrations.find(({ name }) => !history.some((applied) => applied.name === name));
}

async function apply(client: ClientBase, { name, sql, checksum }: Migration): Promise<void> {
  await client.query(sql).catch((cause: Error) => {
    throw new Error(`Migration ${name} failed and was undone: ${cause.message}`, { cause });
  });
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
}
