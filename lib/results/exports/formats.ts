import Papa from 'papaparse';
import { guardCell } from '@/lib/core/cell-guard';
import type { CsvOptions } from './schema';

export type Cell = string | number | boolean | Date | null | undefined;

/** How documents become the rows of a CSV file. */
export interface Table<Item> {
  header: string[];
  rowsOf(item: Item): Cell[][];
}

const CRLF = '\r\n';

export async function* writeCsv<Item>(
  { header, rowsOf }: Table<Item>,
  pages: AsyncIterable<Item[]> | Item[][],
  options: CsvOptions,
): AsyncGenerator<string> {
  // Without the byte order mark, Excel reads UTF-8 as the system's legacy encoding.
  yield Papa.BYTE_ORDER_MARK + toCsv([header], options);
  for await (const page of pages) {
    yield page.map((item) => toCsv(rowsOf(item), options)).join('');
  }
}

function toCsv(rows: Cell[][], options: CsvOptions): string {
  const text = Papa.unparse(
    rows.map((row) => row.map((cell) => toText(cell, options))),
    {
      delimiter: options.delimiter === 'semicolon' ? ';' : ',',
      newline: CRLF,
      // Opened with another delimiter, "a;=1+1" would otherwise give a formula a cell of its own.
      quotes: (cell: string) => /[,;\t]/.test(cell),
    },
  );
  return text + CRLF;
}

function toText(cell: Cell, { delimiter, protectIdentifiers }: CsvOptions): string {
  if (typeof cell === 'string') return guardCell(cell, { identifiers: protectIdentifiers });
  if (typeof cell === 'number' && delimiter === 'semicolon') return String(cell).replace('.', ',');
  return cell instanceof Date ? cell.toISOString() : String(cell ?? '');
}

export async function* writeJsonLines<Item>(
  toLine: (item: Item) => object,
  pages: AsyncIterable<Item[]>,
): AsyncGenerator<string> {
  for await (const page of pages) {
    yield page.map((item) => `${JSON.stringify(toLine(item))}\n`).join('');
  }
}
