import { quote } from '@/lib/core/words';
import { tooManyFields } from '@/lib/documents/schema';
import type { DraftField, Warning } from '../reading';
import { build, type Builder, refuse } from './build-document';
import { type DocumentRow, type DocumentRows, MOST_ROWS } from './collect-rows';
import { fieldRoles } from './mapping';
import { readField } from './read-row';
import { type Row, TableFault } from './sheet';
import type { Survey } from './survey';
import { cellOf, type Table } from './table';

export function fromFieldRows(survey: Survey): Builder {
  const { table } = survey;
  const readOne = (row: Row): DraftField[] => {
    const name = cellOf(table, row, 'field');
    if (name) return [readField(survey, row, name, table.at)];
    // A row with just an id and a type is the heading of the rows below it.
    if (!fieldRoles.some((role) => cellOf(table, row, role))) return [];
    throw new TableFault('This row has no field name. Write one, or remove the row.', row.line);
  };

  let hasWarned = false;
  return (rows) => {
    if (rows.length === MOST_ROWS) return [refuse(table, rows, rows[0].line, tooManyFields)];

    const repeat = firstRepeat(table, rows);
    if (repeat && (table.at.id ?? table.at.file) === undefined) {
      const detail = `${comesAgain(table, repeat)}, so it is unclear where a document ends. Add an "id" column.`;
      return [refuse(table, rows, repeat.line, detail)];
    }
    const warnings = repeat && !hasWarned ? [numbered(table, repeat)] : [];
    hasWarned ||= repeat !== undefined;

    const strays = straysOf(table, rows);
    const [first, ...others] = rows;
    const own: DocumentRows = [first, ...others.filter((row) => !strays.has(row))];
    const detail = 'This row has no id, unlike the rows above it. Write the id of its document.';
    return [
      ...warnings,
      ...build(table, own, readOne),
      ...[...strays].toReversed().map(({ line }) => ({ line, detail })),
    ];
  };
}

function firstRepeat(table: Table, rows: Row[]): Row | undefined {
  const names = new Set<string>();
  return rows.find((row) => {
    const name = cellOf(table, row, 'field');
    return name !== '' && names.size === names.add(name).size;
  });
}

function comesAgain(table: Table, row: Row): string {
  return `The field ${quote(cellOf(table, row, 'field'))} comes again`;
}

function numbered(table: Table, row: Row): Warning {
  const warning = `${comesAgain(table, row)} in its document. Such repeats get [1], [2] and so on.`;
  return { line: row.line, warning };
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
