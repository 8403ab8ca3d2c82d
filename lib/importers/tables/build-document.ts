import { groupBy } from '@/lib/core/group-by';
import { tooManyFields } from '@/lib/documents/schema';
import type { DraftField, Found, Refused } from '../reading';
import { withUniqueNames } from '../vendors/names';
import { type DocumentRow, type DocumentRows, MOST_ROWS } from './collect-rows';
import { fieldRoles } from './mapping';
import { readProperties } from './read-properties';
import { checkRow, readField } from './read-row';
import { quote, type Row, TableFault } from './sheet';
import type { Survey } from './survey';
import { cellOf, type Table } from './table';

type Built = Found | Refused;

/** Makes a document of its rows. One bad row holds back the whole document. */
export function builderFor(survey: Survey): (rows: DocumentRows) => Built[] {
  return survey.table.layout === 'row-per-field' ? fromFieldRows(survey) : fromDocumentRows(survey);
}

function fromFieldRows(survey: Survey): (rows: DocumentRows) => Built[] {
  const { table } = survey;
  const readOne = (row: Row): DraftField[] => {
    const name = cellOf(table, row, 'field');
    if (name) return [readField(survey, row, name, table.at)];
    // A row with just an id and a type is the heading of the rows below it.
    if (!fieldRoles.some((role) => cellOf(table, row, role))) return [];
    throw new TableFault('This row has no field name. Write one, or remove the row.', row.line);
  };

  return (rows) => {
    if (rows.length === MOST_ROWS) return [refuse(table, rows, rows[0].line, tooManyFields)];

    const strays = straysOf(table, rows);
    const [first, ...others] = rows;
    const own: DocumentRows = [first, ...others.filter((row) => !strays.has(row))];
    const detail = 'This row has no id, unlike the rows above it. Write the id of its document.';
    return [
      ...build(table, own, readOne),
      ...[...strays].toReversed().map(({ line }) => ({ line, detail })),
    ];
  };
}

/** Where the id is written on every row, one without it could belong above or below. */
function straysOf(table: Table, rows: DocumentRows): Set<DocumentRow> {
  const strays = new Set<DocumentRow>();
  if (rows.filter((row) => cellOf(table, row, 'id')).length < 2) return strays;

  let isEnclosed = false;
  for (const row of rows.toReversed()) {
    if (cellOf(table, row, 'id')) isEnclosed = row.isAdjacent;
    else if (!isEnclosed) strays.add(row);
  }
  return strays;
}

function fromDocumentRows(survey: Survey): (rows: DocumentRows) => Built[] {
  const { table } = survey;
  const used = table.columns.filter(({ role }) => role !== 'ignore');
  const fields = groupBy(
    used.filter(({ field }) => field),
    ({ field = '' }) => field,
  ).map((columns) => ({
    name: columns[0].field ?? '',
    columns,
    at: Object.fromEntries(columns.map(({ role, index }) => [role, index])),
  }));
  const readAll = (row: Row): DraftField[] =>
    fields
      .filter(({ columns }) => columns.some(({ index }) => row.cells[index]))
      .map(({ name, at }) => readField(survey, row, name, at));

  return (rows) => {
    const [first] = rows;
    const differs = (row: Row): boolean =>
      used.some(({ index }) => (row.cells[index] ?? '') !== (first.cells[index] ?? ''));
    const other = rows.find(differs);
    if (!other) return rows.flatMap((row) => build(table, [row], readAll));

    const detail =
      `This row has the id of row ${first.line}, with other content. Give each document one row. ` +
      'If the table has a row per field, map its "field" and "value" columns.';
    return [refuse(table, rows, other.line, detail)];
  };
}

function build(table: Table, rows: [Row, ...Row[]], read: (row: Row) => DraftField[]): Built[] {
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

function refuse(table: Table, rows: [Row, ...Row[]], line: number | null, detail: string): Refused {
  if (rows.length === 1) return { line, detail };
  const id = cellOf(table, rows[0], 'id');
  const name = id ? quote(id) : `the document that starts in row ${rows[0].line}`;
  return { line, detail: `${detail} Nothing of ${name} was imported.` };
}
