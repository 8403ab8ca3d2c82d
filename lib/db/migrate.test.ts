import { createHash } from 'node:crypto';
import type pg from 'pg';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { freshStorage, type TestStorage } from '@/e2e/support/storage';
import { openStorage, type OpenStorage } from '@/lib/cli/open-storage';
import { readSettings } from '@/lib/cli/settings';
import { migrate, readMigrations, type Migration } from './migrate';
import { withClient } from './with-client';

let place: TestStorage;
let storage: OpenStorage;

const migration = (name: string, sql: string): Migration => ({
  name,
  sql,
  checksum: createHash('sha256').update(sql).digest('hex'),
});
const first = migration('1_first', 'CREATE TABLE a (n int)');
const second = migration('2_second', 'CREATE TABLE b (n int)');

const apply = (...migrations: Migration[]): Promise<string[]> =>
  withClient(storage.connection.url, (client) => migrate(client, migrations));

const query = async (sql: string): Promise<pg.QueryResultRow[]> =>
  (await withClient(storage.connection.url, (client) => client.query(sql))).rows;

const tables = async (): Promise<string[]> =>
  (await query("SELECT tablename FROM pg_tables WHERE tablename IN ('a', 'b') ORDER BY 1")).map(
    ({ tablename }) => tablename,
  );

beforeAll(async () => {
  place = await freshStorage();
  storage = await openStorage(readSettings(place.env).storage, 'command');
});

afterAll(async () => {
  await storage.release();
  await place.remove();
});

beforeEach(async () => {
  await query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
});

test("applies the project's migrations to an empty database", async () => {
  const migrations = readMigrations();
  expect(await apply(...migrations)).toEqual(migrations.map(({ name }) => name));
});

test("applies only what is missing, and records it in Prisma's table", async () => {
  expect(await apply(first)).toEqual(['1_first']);
  expect(await apply(first, second)).toEqual(['2_second']);
  expect(await apply(first, second)).toEqual([]);
  expect(
    await query(`SELECT migration_name AS name, checksum FROM _prisma_migrations
                 WHERE finished_at IS NOT NULL AND applied_steps_count = 1 ORDER BY 1`),
  ).toEqual([first, second].map(({ name, checksum }) => ({ name, checksum })));
});

test('runners that start together apply each migration once', async () => {
  const applied = await Promise.all([1, 2, 3, 4].map(() => apply(first, second)));
  expect(applied.flat().sort()).toEqual(['1_first', '2_second']);
});

test('refuses, untouched, a database that a newer version has migrated', async () => {
  await apply(first, migration('3_newer', 'SELECT 1'));
  await expect(apply(first, second)).rejects.toThrow(/does not know \(3_newer\)/);
  expect(await tables()).toEqual(['a']);
});

test('refuses a migration that was edited after it ran', async () => {
  await apply(first);
  const edited = migration(first.name, 'CREATE TABLE a (n bigint)');
  await expect(apply(edited, second)).rejects.toThrow('1_first was edited');
  expect(await tables()).toEqual(['a']);
});

test('a migration that fails leaves nothing behind, and can be tried again', async () => {
  const broken = migration(second.name, `${second.sql}; SELECT 1 / 0`);
  await expect(apply(first, broken)).rejects.toThrow('2_second failed and was undone');
  expect(await tables()).toEqual(['a']);
  expect(await apply(first, second)).toEqual(['2_second']);
});
