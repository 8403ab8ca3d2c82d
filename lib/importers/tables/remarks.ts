import { listSome, quote } from '@/lib/core/words';
import type { Warning } from '../reading';
import { type ColumnMapping, headerKey } from './mapping';
import { columnLetters, type Row, type Sheet } from './sheet';
import { cellOf, type Table } from './table';

const MOST_TYPES = 200;

/** Notices what is decided about a table that its author may not have meant. Each kind comes once. */
export class Remarks {
  private readonly unread = new Set<number>();
  private readonly types = new Set<string>();
  private readonly found = new Map<string, Warning>();
  private hasDocument = false;

  constructor(private readonly table: Table) {}

  see(row: Row, { continues }: { continues: boolean }): void {
    const { table } = this;
    for (let index = 0; index < row.cells.length; index += 1) {
      if (row.cells[index] && this.isUnread(index)) this.unread.add(index);
    }
    this.seeType(cellOf(table, row, 'documentType'), row);
    if (table.layout === 'row-per-document') return;

    if (table.at.id !== undefined) {
      if (continues && !cellOf(table, row, 'id')) this.add('continued', row, continued);
    } else if (table.at.file === undefined && !continues) {
      if (this.hasDocument) this.add('split', row, split);
      this.hasDocument = true;
    }
  }

  list(): Warning[] {
    const { columns, header } = this.table;
    const names = [...this.unread]
      .toSorted((one, other) => one - other)
      .map((index) => quote(columns[index]?.header ?? `(column ${columnLetters(index)})`));

    const warning = `Columns that were not read: ${listSome(names)}.`;
    return [...(names.length > 0 ? [{ line: header.line, warning }] : []), ...this.found.values()];
  }

  private isUnread(index: number): boolean {
    const column = this.table.columns[index];
    // In CSV, a cell beyond the header is a fault of its row.
    return column ? column.role === 'ignore' && !column.isChosen : !this.table.sheet.isDelimited;
  }

  private seeType(type: string, row: Row): void {
    if (!type || this.types.has(type) || this.types.size === MOST_TYPES) return;
    const twin = [...this.types].find((other) => headerKey(other) === headerKey(type));
    this.types.add(type);
    if (!twin) return;
    const fix = 'If they are one, spell them the same.';
    this.add('types', row, `${quote(type)} and ${quote(twin)} count as two types. ${fix}`);
  }

  private add(kind: string, { line }: Row, warning: string): void {
    if (!this.found.has(kind)) this.found.set(kind, { line, warning });
  }
}

const continued = 'Rows without an id, such as this one, were read as part of the document above.';

const split =
  'The table has no "id" column, so a new document starts here, and wherever else the first ' +
  'field comes again or the type changes.';

export function remarkOnSkipped({ name, isHidden }: Sheet): Warning {
  const why = isHidden ? 'it is hidden' : 'its headers are not those of a table of documents';
  return { line: null, sheet: name, warning: `This sheet was not read: ${why}.` };
}

export function remarksOnMapping(mapping: ColumnMapping, tables: Table[]): Warning[] {
  const keys = new Set(
    tables.flatMap(({ columns }) => columns.map(({ header }) => headerKey(header))),
  );
  return mapping
    .filter(({ header }) => !keys.has(headerKey(header)))
    .map(({ header }) => ({
      line: null,
      warning: `The mapping names ${quote(header)}, and this file has no such column.`,
    }));
}
