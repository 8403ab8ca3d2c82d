import { count } from '@/lib/core/words';
import { grouperFor } from './group-rows';
import { ConfidenceScale } from './numbers';
import { type Row, TableFault } from './sheet';
import { cellOf, readBody, type Table } from './table';

/** About how much memory the rows of unfinished documents may take. */
const HELD_BYTES = 48 * 1024 * 1024;

const MOST_DOCUMENTS = 5_000_000;
const tooMany = `A table may hold ${count(MOST_DOCUMENTS, 'document')}. Split it.`;

/** The owner of a row that has nothing to import. */
export const NO_DOCUMENT = -1;

/** What a first pass learns. Documents are numbered from 0, in the order of their first rows. */
export interface Survey {
  table: Table;
  /** The document of each row below the header. */
  owners: number[];
  /** By document. */
  lastLines: number[];
  /** The documents that each further pass collects: from the first number, up to the second. */
  passes: [number, number][];
  /** By column. */
  scales: Map<number, ConfidenceScale>;
  /** The columns that are not read although they hold something. */
  unread: Set<number>;
  /** The first row that has no id and was taken to continue the document above. */
  firstContinued: number | undefined;
}

export async function surveyTable(
  table: Table,
  onProgress?: (share: number) => void,
  heldBytes = HELD_BYTES,
): Promise<Survey> {
  const keyOf = grouperFor(table);
  const numbers = new Map<string, number>();
  const owners: number[] = [];
  const extents: Extents = { firstLines: [], lastLines: [], sizes: [] };
  const scales = new Map(
    table.columns
      .filter(({ role }) => role === 'confidence')
      .map(({ index, header }) => [index, new ConfidenceScale(header)]),
  );
  const unread = new Set<number>();
  let firstContinued: number | undefined;

  for await (const rows of readBody(table, onProgress)) {
    for (const row of rows) {
      for (const [index, cell] of row.cells.entries()) {
        if (!cell) continue;
        scales.get(index)?.see(row.exact?.[index] ?? cell);
        if (isUnread(table, index)) unread.add(index);
      }

      const key = keyOf(row);
      const number = key === null ? NO_DOCUMENT : (numbers.get(key) ?? numbers.size);
      owners.push(number);
      if (key === null) continue;
      if (number === MOST_DOCUMENTS) throw new TableFault(tooMany);
      if (number === numbers.size) numbers.set(key, number);
      else if (table.at.id !== undefined && !cellOf(table, row, 'id')) firstContinued ??= row.line;
      extend(extents, number, row);
    }
  }

  const passes = planPasses(extents, heldBytes);
  return { table, owners, lastLines: extents.lastLines, passes, scales, unread, firstContinued };
}

function isUnread({ columns, sheet }: Table, index: number): boolean {
  const column = columns[index];
  // In CSV, a cell beyond the header is a fault of its row.
  return column ? column.role === 'ignore' && !column.isChosen : !sheet.isDelimited;
}

/** By document. Three lists of numbers take far less memory than a list of objects. */
interface Extents {
  firstLines: number[];
  lastLines: number[];
  sizes: number[];
}

function extend({ firstLines, lastLines, sizes }: Extents, number: number, row: Row): void {
  const size = row.cells.reduce((bytes, cell) => bytes + cell.length + 3, 70);
  firstLines[number] ??= row.line;
  lastLines[number] = row.line;
  sizes[number] = (sizes[number] ?? 0) + size;
}

/** One pass does where each document's rows are together. A table sorted by field may need more. */
function planPasses(
  { firstLines, lastLines, sizes }: Extents,
  heldBytes: number,
): Survey['passes'] {
  const passes: Survey['passes'] = [];
  let start = 0;
  let held = 0;
  let reach = 0;
  for (const [number, size] of sizes.entries()) {
    if ((firstLines[number] ?? 0) > reach) held = 0;
    if (held > 0 && held + size > heldBytes) {
      passes.push([start, number]);
      [start, held, reach] = [number, 0, 0];
    }
    held += size;
    reach = Math.max(reach, lastLines[number] ?? 0);
  }
  return sizes.length > 0 ? [...passes, [start, sizes.length]] : [];
}
