import type { Row } from '../sheet';
import type { Part } from './archive';
import { columnOf, parseXml } from './xml';

/** Cells merged downwards. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

/** In the order of their first rows. */
export async function readMerges(sheet: Part): Promise<Merge[]> {
  const merges: Merge[] = [];
  await parseXml(afterRows(sheet.read()), {
    open(name, { ref = '' }) {
      const [top = 0, bottom = 0] = ref.match(/\d+/g)?.map(Number) ?? [];
      if (name === 'mergeCell' && bottom > top) merges.push({ column: columnOf(ref), top, bottom });
    },
  });
  return merges.sort((one, other) => one.top - other.top);
}

/** A worksheet lists its merges below all of its rows, which take far longer to parse than to skip. */
async function* afterRows(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let tail: string | null = '';
  for await (const chunk of chunks) {
    if (tail === null) {
      yield chunk;
      continue;
    }
    const text: string = tail + chunk;
    const start = text.search(/<\/(?:\w+:)?sheetData>/);
    tail = start === -1 ? text.slice(-64) : null;
    if (start !== -1) yield text.slice(start);
  }
}

/** Returns a function that gives each row, in order, the content of the merged cells it lies in. */
export function mergeFiller(merges: Merge[]): (row: Row) => void {
  let open: (Merge & { from: Row })[] = [];
  let next = 0;

  return (row) => {
    if (open.length > 0) open = open.filter(({ bottom }) => bottom >= row.line);
    for (const { column, from } of open) {
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = from.cells[column] ?? '';
      const exact = from.exact?.[column];
      if (exact) row.exact = { ...row.exact, [column]: exact };
    }

    for (let merge; (merge = merges[next]) && merge.top <= row.line; next += 1) {
      if (merge.top === row.line && row.cells[merge.column]) open.push({ ...merge, from: row });
    }
  };
}
