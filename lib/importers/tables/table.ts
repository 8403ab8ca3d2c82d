import { faultOfColumns } from './check-columns';
import { assignColumns, type Column } from './columns';
import { isKnownHeader } from './headers';
import { type ColumnMapping, fieldRoles, headerKey, type Layout, type Role } from './mapping';
import { MOST_COLUMNS, type Row, type Sheet, TableFault } from './sheet';

/** The header must be among this many rows that are not empty. */
const HEAD_ROWS = 50;

/** A sheet whose header has been found. */
export interface Table {
  sheet: Sheet;
  header: Row;
  layout: Layout;
  columns: Column[];
  /** The index of the first column with each role. */
  at: Partial<Record<Role, number>>;
  /** The first rows below the header. */
  firstRows: Row[];
  /** How surely this is a table of documents, rather than notes: from 0 to 3. */
  likeness: number;
  /** Why it cannot be read with these columns, or null. */
  fault: string | null;
}

export async function findTable(sheet: Sheet, mapping: ColumnMapping): Promise<Table | null> {
  const head = await readHead(sheet);
  const mapped = new Set(mapping.map(({ header }) => headerKey(header)));
  const isNamed = (cell: string): boolean => isKnownHeader(cell) || mapped.has(headerKey(cell));
  const widest = Math.max(...head.map(widthOf));

  // "Type, Field" may be a note above a much wider table, and "name, key, 0.97" a row of data.
  const countNames = (row: Row): number =>
    widthOf(row) * 2 >= widest && hasOnlyNames(row) ? row.cells.filter(isNamed).length : 0;
  const most = Math.max(2, ...head.map(countNames));
  const named = head.find((row) => countNames(row) === most);
  const header = named ?? head.find((row) => spans(row, widest)) ?? head[0];
  if (!header) return null;

  const firstRows = head.filter(({ line }) => line > header.line);
  const cells = withGroups(header, head[head.indexOf(header) - 1]);
  const { layout, columns } = assignColumns(cells.slice(0, MOST_COLUMNS + 1), mapping);
  const at = Object.fromEntries(columns.toReversed().map(({ role, index }) => [role, index]));
  const likeness = (named ? 2 : 0) + ('id' in at ? 1 : 0);
  const isHeader = likeness > 0 || columns.some(({ isChosen }) => isChosen) || hasOnlyNames(header);
  const fault = isHeader ? faultOfColumns(layout, columns) : noHeader;
  return { sheet, header, layout, columns, at, firstRows, likeness, fault };
}

export const noHeader =
  'No header row was found. Put the names of the columns above the data, such as ' +
  '"id, documentType, field, value, confidence".';

async function readHead(sheet: Sheet): Promise<Row[]> {
  let head: Row[] = [];
  try {
    for await (const rows of sheet.read()) {
      head = head.concat(rows.slice(0, HEAD_ROWS - head.length));
      if (head.length === HEAD_ROWS) break;
    }
  } catch (error) {
    // The rows so far can show the header, and reading the table meets the fault again.
    if (!(error instanceof TableFault) || head.length === 0) throw error;
  }
  return head;
}

/** A header of two rows has each field's name above its "value" and "confidence". */
function withGroups({ cells }: Row, above: Row | undefined): string[] {
  if (!above || cells.filter((cell) => headerKey(cell) === 'value').length < 2) return cells;
  let group = '';
  return cells.map((cell, index) => {
    group = above.cells[index] || group;
    if (headerKey(cell) === 'value') return group;
    if (fieldRoles.some((role) => role === headerKey(cell))) return `${group} ${cell}`;
    return cell || (above.cells[index] ?? '');
  });
}

/** Up to the last cell that is not empty. */
export function widthOf({ cells }: Row): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** Unlike a title, a header has names above most of the table. */
function spans(row: Row, widest: number): boolean {
  return widthOf(row) >= widest * 0.75 && row.cells.filter(Boolean).length * 2 > widthOf(row);
}

function hasOnlyNames({ cells }: Row): boolean {
  const names = cells.filter(Boolean);
  return (
    names.length >= 2 && !names.some((name) => /^[\d\s\p{P}\p{S}]*\d[\s\p{P}\p{S}]*$/u.test(name))
  );
}

/** The rows below the header, without repeats of the header or of what stands above it. */
export async function* readBody(
  { sheet, header }: Table,
  onProgress?: (share: number) => void,
): AsyncGenerator<Row[]> {
  const keys = header.cells.slice(0, widthOf(header)).map(headerKey);
  const isHeader = ({ cells }: Row): boolean =>
    keys.every((key, index) => key === headerKey(cells[index] ?? ''));

  const titles = new Set<string>();
  let widestTitle = 0;
  const textOf = (row: Row): string => row.cells.slice(0, widthOf(row)).join('\n');
  const isTitle = (row: Row): boolean => widthOf(row) <= widestTitle && titles.has(textOf(row));

  for await (const rows of sheet.read(onProgress)) {
    for (const row of rows.filter(({ line }) => line < header.line)) {
      titles.add(textOf(row));
      widestTitle = Math.max(widestTitle, widthOf(row));
    }
    yield rows.filter((row) => row.line > header.line && !isHeader(row) && !isTitle(row));
  }
}

/** The text of a row's cell in the column with this role, or "" without one. */
export function cellOf({ at }: Table, row: Row, role: Role): string {
  const index = at[role];
  return index === undefined ? '' : (row.cells[index] ?? '');
}
