import { quote } from '@/lib/core/words';
import type { DraftField, Found, Reading, Refused } from '../reading';
import { withUniqueNames } from '../vendors/names';
import type { DocumentRows } from './collect-rows';
import { readProperties } from './read-properties';
import { checkRow } from './read-row';
import { type Row, TableFault } from './sheet';
import { cellOf, type Table } from './table';

export type Builder = (rows: DocumentRows) => Reading[];

/** Makes a document of its rows. One bad row holds back the whole document. */
export function build(
  table: Table,
  rows: [Row, ...Row[]],
  read: (row: Row) => DraftField[],
): Reading[] {
  const refusals: Refused[] = [];
  const attempt = <Result>(step: () => Result): Result | undefined => {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof TableFault)) throw error;
      refusals.push(refuse(table, rows, error.line, error.message));
      return undefined;
    }
  };
  const readChecked = (row: Row): DraftField[] => {
    checkRow(table, row);
    return read(row);
  };

  const fields = rows.flatMap((row) => attempt(() => readChecked(row)) ?? []);
  const properties = refusals.length === 0 && attempt(() => readProperties(table, rows));
  if (!properties) return refusals;

  const [{ line }] = rows;
  if (fields.length === 0) {
    return [{ line, detail: 'This row has no fields. Fill it in, or remove it.' }];
  }
  const { file, ...document } = properties;
  const found: Found = { line, document: { ...document, fields: withUniqueNames(fields) } };
  return [file ? { ...found, fileName: file } : found];
}

export function refuse(
  table: Table,
  rows: [Row, ...Row[]],
  line: number | null,
  detail: string,
): Refused {
  if (rows.length === 1) return { line, detail };
  const id = cellOf(table, rows[0], 'id');
  const name = id ? quote(id) : `the document that starts in row ${rows[0].line}`;
  return { line, detail: `${detail} Nothing of ${name} was imported.` };
}
