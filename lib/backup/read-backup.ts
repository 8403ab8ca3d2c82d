import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { readLines } from '@/lib/core/read-lines';
import { type Migration, readMigrations } from '@/lib/db/migrate';
import { backupEnd, type BackupHeader, backupHeader, type BackupPage, backupPage } from './format';

export interface Backup {
  header: BackupHeader;
  /** Those that it was made at. */
  migrations: Migration[];
  pages(): AsyncGenerator<BackupPage>;
}

/** Reads it to its end, so that a damaged one is refused before anything is changed. */
export async function openBackup(file: string): Promise<Backup> {
  const header = await readHeader(file);
  const migrations = migrationsOf(header);
  const pages = readPages(file);
  while (!(await pages.next()).done);
  return { header, migrations, pages: () => readPages(file) };
}

async function readHeader(file: string): Promise<BackupHeader> {
  for await (const first of readEntries(file)) {
    const header = backupHeader.safeParse(first).data;
    if (header) return header;
    break;
  }
  throw new Error(`${file} is not a backup that this version of Holdpoint can read.`);
}

function migrationsOf(header: BackupHeader): Migration[] {
  const known = readMigrations();
  return header.migrations.map(({ name, checksum }) => {
    const migration = known.find((each) => each.name === name && each.checksum === checksum);
    if (migration) return migration;
    throw new Error(
      `This backup comes from a newer version of Holdpoint (migration ${name}). Restore it with that version.`,
    );
  });
}

async function* readPages(file: string): AsyncGenerator<BackupPage> {
  let rows = 0;
  let declared: number | undefined;
  for await (const entry of readEntries(file)) {
    declared = backupEnd.safeParse(entry).data?.end.rows;
    const page = backupPage.safeParse(entry).data;
    if (!page) continue;
    rows += page.rows.length;
    yield page;
  }
  if (declared !== rows) throw damaged(file);
}

async function* readEntries(file: string): AsyncGenerator<unknown> {
  try {
    // A failure also ends the last stream, which is where it is heard.
    const text = pipeline(createReadStream(file), createGunzip(), () => {});
    for await (const line of readLines(text)) yield JSON.parse(line);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new Error(`Cannot read ${file} (${code}).`) : damaged(file);
  }
}

function damaged(file: string): Error {
  return new Error(`${file} is cut off, damaged or no backup. Nothing was changed.`);
}
