import type { Row } from './sheet';
import { cellOf, type Table } from './table';

/** Says which document a row belongs to, or null if it has nothing to import. */
export type Grouper = (row: Row) => string | null;

/** The grouper must see every row of the table, in order. */
export function grouperFor(table: Table): Grouper {
  const used = table.columns.filter(({ role }) => role !== 'ignore');
  const keyOf = table.layout === 'row-per-field' ? groupFields(table) : groupDocuments(table);
  return (row) => (used.some(({ index }) => row.cells[index]) || row.faults ? keyOf(row) : null);
}

/** JSON text is also a copy: a slice of the file's text would keep its whole chunk in memory. */
export function keyOfName(name: string, extractor: string): string {
  return JSON.stringify([name, extractor]);
}

const keyOfRow = ({ line }: Row): string => String(line);

function groupDocuments(table: Table): Grouper {
  return (row) => {
    const id = cellOf(table, row, 'id');
    return id ? keyOfName(id, cellOf(table, row, 'extractor')) : keyOfRow(row);
  };
}

/**
 * A row that leaves out its id or extractor continues the document above, unless it gives another
 * type or that document's first field again, or the rows above each name their extractor.
 * In a table without ids, the file's name serves as one.
 */
function groupFields(table: Table): Grouper {
  const nameRole = table.at.id === undefined ? 'file' : 'id';
  let above: Record<'key' | 'name' | 'extractor' | 'type' | 'field', string> | undefined;

  let isExtractorRepeated = false;

  return (row) => {
    const name = cellOf(table, row, nameRole);
    const extractor = cellOf(table, row, 'extractor');
    const type = cellOf(table, row, 'documentType');
    const field = cellOf(table, row, 'field');

    const continues =
      above !== undefined &&
      (!name || name === above.name) &&
      (extractor === above.extractor || (!extractor && !(name && isExtractorRepeated))) &&
      (name !== '' || !type || type === above.type) &&
      (!field || field !== above.field);
    if (above && continues) {
      above.field ||= field;
      isExtractorRepeated ||= extractor !== '';
      return above.key;
    }

    const key = name ? keyOfName(name, extractor) : keyOfRow(row);
    above = { key, name, extractor, type, field };
    return key;
  };
}
