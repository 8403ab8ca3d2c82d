import { csvSheets } from './csv';
import { type ColumnMapping, headerKey } from './mapping';
import { type Sheet, TableFault } from './sheet';
import { findTable, noHeader, type Table, widthOf } from './table';
import { xlsxSheets } from './xlsx/workbook';

export interface OpenedTables {
  tables: [Table, ...Table[]];
  /** Sheets that hold something, but no table of documents. */
  skipped: Sheet[];
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Excel's container before 2007, in which it still wraps a workbook with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

const old = 'This is an old Excel workbook (.xls). Save it as .xlsx or as CSV.';
const locked =
  'This workbook has a password, or is in the old .xls format. Save it as .xlsx without a password.';
const empty = 'This file is empty. A table needs a header row, and rows below it.';

export async function openTables(file: File, mapping: ColumnMapping): Promise<OpenedTables> {
  const start = new Uint8Array(await file.slice(0, 4).arrayBuffer());
  const startsWith = (bytes: number[]): boolean => bytes.every((byte, at) => start[at] === byte);
  if (startsWith(COMPOUND_FILE)) throw new TableFault(/\.xls$/i.test(file.name) ? old : locked);
  return startsWith(ZIP) ? openWorkbook(file, mapping) : openCsv(file, mapping);
}

/** Of several sheets, those are read that look most like tables of documents. */
async function openWorkbook(file: File, mapping: ColumnMapping): Promise<OpenedTables> {
  const sheets = await xlsxSheets(file);
  const found: Table[] = [];
  for (const sheet of sheets.filter(({ isHidden }) => !isHidden)) {
    const table = await findTable(sheet, mapping);
    if (table) found.push(table);
  }

  const sizeOf = ({ firstRows, columns }: Table): number => firstRows.length * columns.length;
  const [best] = found.toSorted(
    (one, other) => other.likeness - one.likeness || sizeOf(other) - sizeOf(one),
  );
  if (!best) throw new TableFault(empty);

  const keysOf = ({ header }: Table): string => header.cells.map(headerKey).toSorted().join();
  const isRead = (table: Table): boolean =>
    best.likeness > 0 ? table.likeness === best.likeness : keysOf(table) === keysOf(best);
  const [first = best, ...others] = found.filter(isRead);
  const skipped = [
    ...found.filter((table) => !isRead(table)).map(({ sheet }) => sheet),
    ...sheets.filter(({ isHidden }) => isHidden),
  ];
  return { tables: [first, ...others], skipped };
}

/** The separator is the one that gives the best header. */
async function openCsv(file: File, mapping: ColumnMapping): Promise<OpenedTables> {
  const sheets = await csvSheets(file);
  const tries = await Promise.allSettled(sheets.map((sheet) => findTable(sheet, mapping)));
  const tables = tries.flatMap((tried) => (tried.status === 'fulfilled' && tried.value) || []);
  // Decimal commas cut a row of data into more cells than its semicolons cut the header.
  const rank = ({ likeness, fault }: Table): number => (fault === noHeader ? -1 : likeness);
  const [best] = tables.toSorted(
    (one, other) => rank(other) - rank(one) || widthOf(other.header) - widthOf(one.header),
  );
  if (best) return { tables: [best], skipped: [] };
  throw tries.find((tried) => tried.status === 'rejected')?.reason ?? new TableFault(empty);
}
