import { csvSheets } from './csv';
import type { ColumnMapping } from './mapping';
import { type Sheet, TableFault } from './sheet';
import { findTable, type Table, widthOf } from './table';

export interface OpenedTables {
  tables: [Table, ...Table[]];
  /** Sheets that hold something, but no table of documents. */
  skipped: Sheet[];
}

const empty = 'This file is empty. A table needs a header row, and rows below it.';

export async function openTables(file: File, mapping: ColumnMapping): Promise<OpenedTables> {
  return openCsv(file, mapping);
}

/** The separator is the one that gives the best header. */
async function openCsv(file: File, mapping: ColumnMapping): Promise<OpenedTables> {
  const sheets = await csvSheets(file);
  const tries = await Promise.allSettled(sheets.map((sheet) => findTable(sheet, mapping)));
  const tables = tries.flatMap((tried) => (tried.status === 'fulfilled' && tried.value) || []);
  const [best] = tables.toSorted(
    (one, other) => other.likeness - one.likeness || widthOf(other.header) - widthOf(one.header),
  );
  if (best) return { tables: [best], skipped: [] };
  throw tries.find((tried) => tried.status === 'rejected')?.reason ?? new TableFault(empty);
}
