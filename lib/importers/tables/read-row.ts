import { NOT_ON_DOCUMENT } from '@/lib/core/cell-guard';
import { quote } from '@/lib/core/words';
import type { Box } from '@/lib/documents/schema';
import type { DraftField } from '../reading';
import type { Column } from './columns';
import type { FieldRole } from './mapping';
import { fromPercent, readNumber } from './numbers';
import { type Row, TableFault } from './sheet';
import type { Survey } from './survey';
import { cellOf, type Table } from './table';

/** The columns of one field. */
export type FieldColumns = Partial<Record<FieldRole, number>>;

/** Refuses a row of totals, and one whose cells may have slipped or have no usable content. */
export function checkRow(table: Table, row: Row): void {
  const { sheet, columns, firstRows } = table;
  if (addsUp(table, row)) {
    throw new TableFault('This row seems to add up the table. Remove it.', row.line);
  }

  for (const [index, fault] of Object.entries(row.faults ?? {})) {
    const column = columns[Number(index)];
    if (!column || column.role === 'ignore') continue;
    throw new TableFault(`The cell in the column ${quote(column.header)} ${fault}`, row.line);
  }

  const { length } = row.cells;
  if (!sheet.isDelimited || length === columns.length) return;
  const counts = `This row has ${length} cells, and the header has ${columns.length}.`;

  // Some programs end every row with a separator, or leave out the empty cells at its end.
  if (columns.slice(length).some(isEssential)) {
    throw new TableFault(`${counts} Add the missing cells, even if they are empty.`, row.line);
  }
  const extra = row.cells.slice(columns.length);
  if (extra.length === 0) return;
  if (extra.some(Boolean) || firstRows.some(({ cells }) => cells.length === columns.length)) {
    throw new TableFault(`${counts} Put a cell that holds the separator in quotes.`, row.line);
  }
}

/** It says "Total" where a document has its id or type, and names no type or field. */
function addsUp(table: Table, row: Row): boolean {
  const label = cellOf(table, row, 'id') + cellOf(table, row, 'documentType');
  return /^(?:(?:grand |sub)?totals?|sum):?$/i.test(label) && !cellOf(table, row, 'field');
}

function isEssential({ role }: Column): boolean {
  return role === 'id' || role === 'field' || role === 'value';
}

/** How R, pandas, databases and people write that there is none. */
const noNumber = /^(n\/?a|nan|null|none|[-–—])?$/i;

export function readField(survey: Survey, row: Row, name: string, at: FieldColumns): DraftField {
  const cell = (index: number | undefined): string => row.cells[index ?? -1] ?? '';
  const field: DraftField = { name, value: cell(at.value) || null };

  if (at.confidence !== undefined && !noNumber.test(cell(at.confidence))) {
    const written = row.exact?.[at.confidence] ?? cell(at.confidence);
    const confidence = survey.scales.get(at.confidence)?.read(written);
    if (typeof confidence === 'object') throw new TableFault(confidence.fault, row.line);
    field.confidence = confidence;
  }

  const truth = cell(at.truth);
  if (truth) field.truth = truth.toLowerCase() === NOT_ON_DOCUMENT ? '' : truth;

  const box = readBox(survey.table, row);
  if (box) field.box = box;
  return field;
}

export function exactCellOf(table: Table, row: Row, role: Column['role']): string {
  return row.exact?.[table.at[role] ?? -1] ?? cellOf(table, row, role);
}

const sides = ['x', 'y', 'width', 'height'] as const;

function readBox(table: Table, row: Row): Box | undefined {
  if (!sides.some((side) => cellOf(table, row, side))) return undefined;

  const side = (role: (typeof sides)[number]): number => {
    const written = exactCellOf(table, row, role);
    const number = readNumber(written);
    const share = number && (number.isPercent ? fromPercent(number.amount) : number.amount);
    if (share !== undefined && share >= 0 && share <= 1) return share;
    const fix = 'Give x, y, width and height as fractions of the page, from 0 to 1.';
    throw new TableFault(
      `The box's ${role} is ${written ? quote(written) : 'empty'}. ${fix}`,
      row.line,
    );
  };

  const written = exactCellOf(table, row, 'page') || '1';
  const page = readNumber(written)?.amount ?? 0;
  if (!Number.isInteger(page) || page < 1) {
    throw new TableFault(`${quote(written)} is not a page. Count pages from 1.`, row.line);
  }
  return { page, x: side('x'), y: side('y'), width: side('width'), height: side('height') };
}
