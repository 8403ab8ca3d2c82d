import type { ClientBase } from 'pg';
import type { Migration } from '@/lib/db/migrate';

/** Those that the migrations made and that are still there. A database may hold others' tables too. */
export async function findDeskTables(
  client: ClientBase,
  migrations: Migration[],
): Promise<string[]> {
  const made = migrations.flatMap(({ sql }) =>
    [...sql.matchAll(/CREATE TABLE "(\w+)"/g)].map(([, name]) => name),
  );
  const { rows } = await client.query<{ name: string }>(
    `SELECT tablename AS name FROM pg_tables
     WHERE schemaname = current_schema() AND tablename = ANY($1) ORDER BY tablename`,
    [made],
  );
  return rows.map(({ name }) => name);
}
