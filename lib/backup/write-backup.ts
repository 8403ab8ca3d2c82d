import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { ClientBase } from 'pg';
import { appliedMigrations, type Migration, readMigrations } from '@/lib/db/migrate';
import { findDeskTables } from './desk-tables';
import { BACKUP_FORMAT, type BackupHeader, type BackupPage, PLAIN_TEXT_SETTINGS } from './format';

const PAGE_CHARACTERS = 4_000_000;
const MOST_ROWS = 2000;

export interface Written {
  header: BackupHeader;
  rows: number;
}

/** Writes one snapshot of the database into a new file. It changes nothing and blocks no writer. */
export async function writeBackup(client: ClientBase, file: string, now: Date): Promise<Written> {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  await client.query(PLAIN_TEXT_SETTINGS);
  const migrations = await appliedMigrations(client, readMigrations());
  if (migrations.length === 0) throw new Error('This database holds no desk. Check DATABASE_URL.');

  const header = await readHeader(client, migrations, now);
  let rows = 0;
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify(header)}\n`;
    for (const table of await findDeskTables(client, migrations)) {
      for await (const page of pagesOf(client, table)) {
        rows += page.rows.length;
        yield `${JSON.stringify(page)}\n`;
      }
    }
    yield `${JSON.stringify({ end: { rows } })}\n`;
  }
  await pipeline(
    lines,
    createGzip({ level: 3 }),
    createWriteStream(file, { flags: 'wx', mode: 0o600, flush: true }),
  );
  await client.query('COMMIT');
  return { header, rows };
}

async function readHeader(
  client: ClientBase,
  migrations: Migration[],
  now: Date,
): Promise<BackupHeader> {
  const sequences = await client.query<BackupHeader['sequences'][number]>(`
    SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL`);
  const keys = await client.query<NonNullable<BackupHeader['deskKey']>>(
    'SELECT purpose, sealed FROM "DeskKey" LIMIT 1',
  );
  const heads = await client.query<{ head: string }>(
    `SELECT sequence || ':' || hash AS head FROM "EventHead"`,
  );
  return {
    format: BACKUP_FORMAT,
    madeAt: now.toISOString(),
    migrations: migrations.map(({ name, checksum }) => ({ name, checksum })),
    sequences: sequences.rows,
    deskKey: keys.rows[0] ?? null,
    head: heads.rows[0]?.head ?? null,
  };
}

/** A row can be a few bytes or ten megabytes, so each page sets the length of the next. */
async function* pagesOf(client: ClientBase, table: string): AsyncGenerator<BackupPage> {
  await client.query(
    `DECLARE pages NO SCROLL CURSOR FOR SELECT (each.*)::text AS text FROM "${table}" AS each`,
  );
  for (let wanted = 1; ;) {
    const page = await client.query<{ text: string }>(`FETCH ${wanted} FROM pages`);
    const rows = page.rows.map(({ text }) => text);
    if (rows.length === 0) break;
    yield { table, rows };

    const fitting = Math.ceil(PAGE_CHARACTERS / Math.max(...rows.map((row) => row.length)));
    wanted = Math.min(2 * wanted, fitting, MOST_ROWS);
  }
  await client.query('CLOSE pages');
}
