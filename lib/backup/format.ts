import { z } from 'zod';

// A backup is gzipped JSON Lines: a header, pages of rows, and an end. A row is PostgreSQL's own text
// form of it, which every version and the embedded database read alike. It goes by the order of the
// columns, so a backup is loaded at the migration that it was made at, and migrated afterwards.

export const BACKUP_FORMAT = 'holdpoint.backup.v1';

export const backupHeader = z.object({
  format: z.literal(BACKUP_FORMAT),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
  /** A sealed key, by which to tell the secret before anything is loaded. */
  deskKey: z.object({ purpose: z.string(), sealed: z.string() }).nullable(),
  /** The last event, as SEQUENCE:HASH. */
  head: z.string().nullable(),
});
export type BackupHeader = z.output<typeof backupHeader>;

export const backupPage = z.object({ table: z.string(), rows: z.array(z.string()) });
export type BackupPage = z.output<typeof backupPage>;

export const backupEnd = z.object({ end: z.object({ rows: z.int() }) });

/** So that the text of a value depends on no server's settings. For the current transaction. */
export const PLAIN_TEXT_SETTINGS = `
  SET LOCAL TIME ZONE 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL extra_float_digits = 3;
  SET LOCAL bytea_output = 'hex'; SET LOCAL statement_timeout = 0;
  SET LOCAL idle_in_transaction_session_timeout = 0`;
