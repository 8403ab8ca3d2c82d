import { statSync } from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { fillDataFolder, removeFolder, temporaryFolder } from '@/e2e/support/storage';
import { createDb } from './client';
import { openEmbedded, type EmbeddedDatabase } from './embedded';
import { tidyDatabase } from './tidy';

let base: string;
let folder: string;
let database: EmbeddedDatabase;

beforeAll(async () => {
  base = await temporaryFolder();
  folder = path.join(base, 'with spaces & 100% ünïcode', 'deep'.repeat(40));
  await fillDataFolder(folder);
  database = await openEmbedded(folder, 'server');
});

afterAll(async () => {
  await database.release();
  await removeFolder(base);
});

beforeEach(async () => {
  await (await connect()).query('DROP TABLE IF EXISTS notes; CREATE TABLE notes (text text)');
});

async function connect(): Promise<pg.Client> {
  const client = new pg.Client(database.connection.url).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

async function notes(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query<{ text: string }>('SELECT text FROM notes ORDER BY 1');
  return rows.map(({ text }) => text);
}

test('only the owner can reach the sockets', () => {
  expect(statSync(path.join(folder, 'run')).mode & 0o777).toBe(0o700);
});

test('admits commands beside a server, but not a second server', async () => {
  await (await openEmbedded(folder, 'command')).release();
  await expect(openEmbedded(folder, 'server')).rejects.toThrow('already running');
  expect(await notes(await connect())).toEqual([]);
});

test("one client's rollback does not take another's write with it", async () => {
  const [first, second] = [await connect(), await connect()];
  await first.query('BEGIN');
  await first.query("INSERT INTO notes VALUES ('undone')");
  const write = second.query('INSERT INTO notes VALUES ($1)', ['kept']);
  expect(await notes(first)).toEqual(['undone']);
  await first.query('ROLLBACK');
  await write;
  expect(await notes(first)).toEqual(['kept']);
});

test("clients that queued behind a transaction never get each other's statements", async () => {
  const holder = await connect();
  const clients = await Promise.all([0, 1, 2, 3].map(connect));
  for (let round = 0; round < 20; round++) {
    await holder.query('BEGIN');
    const replies = clients.map((client, n) =>
      client.query(`SELECT ${n} AS statement, $1::int AS value`, [n]),
    );
    await notes(holder);
    await holder.query('COMMIT');
    expect((await Promise.all(replies)).flatMap(({ rows }) => rows)).toEqual(
      clients.map((_, n) => ({ statement: n, value: n })),
    );
  }
});

test.each<[string, (client: pg.Client) => unknown]>([
  ['between statements', () => {}],
  ['after an error', (client) => client.query('SELECT 1 / $1::int', [0]).catch(() => {})],
  ['half way through a query', (client) => sendParse(client, 'SELECT 1')],
  ['half way through a query that failed', (client) => sendParse(client, 'NONSENSE')],
])('rolls back a client that vanishes %s', async (_, lastAct) => {
  const [vanishing, other] = [await connect(), await connect()];
  await vanishing.query('BEGIN');
  await vanishing.query("INSERT INTO notes VALUES ('undone')");
  await lastAct(vanishing);
  const write = other.query('INSERT INTO notes VALUES ($1)', ['kept']);
  vanishing.connection.stream.end();
  await write;
  expect(await notes(other)).toEqual(['kept']);
});

function sendParse(client: pg.Client, text: string): void {
  client.connection.parse({ name: '', text, types: [] }, false);
}

test('tidying after a large write gives the planner statistics and ends in a checkpoint', async () => {
  const db = createDb(database.connection);
  onTestFinished(() => db.$disconnect());
  await db.$executeRaw`INSERT INTO notes SELECT md5(n::text) FROM generate_series(1, 80000) n`;
  await tidyDatabase(db);
  expect(
    await db.$queryRaw`
      SELECT reltuples::int AS rows, pg_current_wal_insert_lsn() - redo_lsn < 100000 AS trimmed
      FROM pg_class, pg_control_checkpoint() WHERE relname = 'notes'`,
  ).toEqual([{ rows: 80000, trimmed: true }]);
});
