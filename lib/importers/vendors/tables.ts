import { groupBy } from '@/lib/core/group-by';
import type { DraftField } from '../reading';
import { label } from './names';

export interface Cell extends Omit<DraftField, 'name'> {
  /** Both from 0. */
  row: number;
  column: number;
  columnSpan: number;
  /** Set for a column's header: the words that it gives to the column's name. */
  heading?: string;
}

/** `table1[0].Amount` for the body of the first table, and `table1.header[0]` for its headers. */
export function tableFields(cells: Cell[], tableIndex: number): DraftField[] {
  const table = tableName(tableIndex);
  const inOrder = cells.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const headers = inOrder.filter((cell) => cell.heading !== undefined);
  const body = inOrder.filter((cell) => cell.heading === undefined);
  const columns = columnNames(headers, body);
  const rows = groupBy(body, (cell) => String(cell.row));

  return [
    ...headers.map((cell, index) => fieldOf(cell, `${table}.header[${index}]`)),
    ...rows.flatMap((row, index) =>
      row.map((cell) => fieldOf(cell, `${table}[${index}].${columns.get(cell.column)}`)),
    ),
  ];
}

export function tableName(tableIndex: number): string {
  return `table${tableIndex + 1}`;
}

function fieldOf({ value, confidence, box }: Cell, name: string): DraftField {
  return { name, value, confidence, box };
}

function columnNames(headers: Cell[], body: Cell[]): Map<number, string> {
  const names = new Map<number, string>();
  const taken = new Set<string>();

  for (const column of [...new Set(body.map((cell) => cell.column))].sort((a, b) => a - b)) {
    const above = headers.filter(
      (header) => header.column <= column && column < header.column + header.columnSpan,
    );
    const words = [...new Set(above.map((header) => header.heading))].join(' ');
    const name = label(words, `column${column + 1}`);
    names.set(column, taken.has(name) ? `${name} (column ${column + 1})` : name);
    taken.add(name);
  }
  return names;
}
