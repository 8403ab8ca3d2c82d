/** A field's place in a table: `items[3].amount` is row 3 of `items`, in the column `amount`. */
export interface CellName {
  table: string;
  row: number;
  column: string;
}

export interface LineItems<Field> {
  kind: 'table';
  name: string;
  columns: string[];
  /** By number. A row has a place for each column, which is empty where it has no such field. */
  rows: { number: number; cells: (Field | undefined)[] }[];
}

export type Block<Field> = { kind: 'list'; fields: Field[] } | LineItems<Field>;

export function readCellName(name: string): CellName | null {
  const [, table, row, column] = /^([^[]+)\[(0|[1-9]\d{0,8})\]\.(.+)$/s.exec(name) ?? [];
  return table && column ? { table, row: Number(row), column } : null;
}

export function writeCellName({ table, row, column }: CellName): string {
  return `${table}[${row}].${column}`;
}

/** Keeps the order of the fields, but gathers each table's cells where its first one stands. */
export function layOutFields<Field extends { name: string }>(fields: Field[]): Block<Field>[] {
  const tables = new Map<string, [CellName, Field][]>();
  const order: (string | Field[])[] = [];

  for (const field of fields) {
    const cell = readCellName(field.name);
    const last = order.at(-1);
    if (cell) {
      if (!tables.has(cell.table)) order.push(cell.table);
      const cells = tables.get(cell.table) ?? [];
      cells.push([cell, field]);
      tables.set(cell.table, cells);
    } else if (Array.isArray(last)) last.push(field);
    else order.push([field]);
  }

  return order.map((each) =>
    Array.isArray(each) ? { kind: 'list', fields: each } : toTable(each, tables.get(each) ?? []),
  );
}

/** The fields as a person meets them: a table row by row. */
export function inReadingOrder<Field>(blocks: Block<Field>[]): Field[] {
  return blocks.flatMap((block) =>
    block.kind === 'list'
      ? block.fields
      : block.rows.flatMap(({ cells }) => cells.filter((cell) => cell !== undefined)),
  );
}

function toTable<Field>(name: string, cells: [CellName, Field][]): LineItems<Field> {
  const columns = [...new Set(cells.map(([{ column }]) => column))];
  const rows = new Map<number, Map<string, Field>>();
  for (const [{ row, column }, field] of cells) {
    rows.set(row, (rows.get(row) ?? new Map<string, Field>()).set(column, field));
  }
  return {
    kind: 'table',
    name,
    columns,
    rows: [...rows]
      .sort(([one], [other]) => one - other)
      .map(([number, row]) => ({ number, cells: columns.map((column) => row.get(column)) })),
  };
}
