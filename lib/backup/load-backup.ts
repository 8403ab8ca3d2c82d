import type { ClientBase } from 'pg';
import { appliedMigrations, migrate, readMigrations } from '@/lib/db/migrate';
import { findDeskTables } from './desk-tables';
import { PLAIN_TEXT_SETTINGS } from './format';
import type { Backup } from './read-backup';

const ELSEWHERE = 'Point HOLDPOINT_DATA at a new folder, or DATABASE_URL at an empty database.';

/** What a desk holds that was started and never used. */
const madeByStarting = ['AccessLink', 'Desk', 'DeskKey', 'SearchProgress', 'SignInThrottle'];

/** Fills an unused database, all or nothing. `beforeCommit` sees the rows as the backup has them. */
export async function loadBackup(
  client: ClientBase,
  backup: Backup,
  beforeCommit: (tables: string[]) => Promise<void> = async () => {},
): Promise<void> {
  const applied = await appliedMigrations(client, readMigrations());
  await requireUnused(client, await findDeskTables(client, applied));
  if (applied.some(({ name }) => !backup.migrations.some((each) => each.name === name))) {
    throw new Error(`This database was set up by a later version than the backup’s. ${ELSEWHERE}`);
  }
  await migrate(client, backup.migrations);

  await client.query('BEGIN');
  try {
    await client.query(PLAIN_TEXT_SETTINGS);
    const tables = await findDeskTables(client, backup.migrations);
    await client.query(`LOCK ${tables.map((table) => `"${table}"`).join()}`);
    await requireUnused(client, tables);
    await withoutRules(client, tables, () => insertAll(client, backup, tables));
    await beforeCommit(tables);
    await client.query('COMMIT');
  } catch (error) {
    // On a lost connection this fails too, and the first failure is the one to tell.
    await client.query('ROLLBACK').catch(() => {});
    throw error;
  }
  await migrate(client, readMigrations());
  await client.query('ANALYZE');
}

async function requireUnused(client: ClientBase, tables: string[]): Promise<void> {
  for (const table of tables.filter((name) => !madeByStarting.includes(name))) {
    const { rows } = await client.query(`SELECT FROM "${table}" LIMIT 1`);
    if (rows.length > 0)
      throw new Error(
        `There is already a desk here, and restore never overwrites one. ${ELSEWHERE}`,
      );
  }
}

async function insertAll(client: ClientBase, backup: Backup, tables: string[]): Promise<void> {
  for (const table of madeByStarting.filter((name) => tables.includes(name))) {
    await client.query(`DELETE FROM "${table}"`);
  }
  for await (const { table, rows } of backup.pages()) {
    if (!tables.includes(table))
      throw new Error('This backup has a table that is not Holdpoint’s.');
    await client.query(`INSERT INTO "${table}" SELECT * FROM unnest($1::text[]::"${table}"[])`, [
      rows,
    ]);
  }
  for (const { name, value } of backup.header.sequences) {
    await client.query('SELECT setval(to_regclass(quote_ident($1)), $2)', [name, value]);
  }
}

/** Rows come in no useful order, and tallies come with them. A table's owner may do this; it takes no superuser. */
async function withoutRules(
  client: ClientBase,
  tables: string[],
  work: () => Promise<void>,
): Promise<void> {
  const { rows: keys } = await client.query<{ drop: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f'
       AND conrelid IN (SELECT to_regclass(quote_ident(name)) FROM unnest($1::text[]) AS name)`,
    [tables],
  );
  const triggers = (verb: string): string[] =>
    tables.map((table) => `ALTER TABLE "${table}" ${verb} TRIGGER USER`);

  await client.query([...keys.map(({ drop }) => drop), ...triggers('DISABLE')].join(';'));
  await work();
  await client.query([...triggers('ENABLE'), ...keys.map(({ add }) => add)].join(';'));
}
