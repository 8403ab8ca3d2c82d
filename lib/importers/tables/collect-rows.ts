import { limits } from '@/lib/core/limits';
import { grouperFor } from './group-rows';
import type { Row } from './sheet';
import type { Survey } from './survey';
import { readBody } from './table';

export interface DocumentRow extends Row {
  /** Whether the table's previous row belongs to the same document. */
  isAdjacent: boolean;
}

export type DocumentRows = [DocumentRow, ...DocumentRow[]];

/** Enough to see that a document has too many fields, with a row for its heading. */
export const MOST_ROWS = limits.fieldsPerDocument + 2;

/** Yields each document's rows, in the order of the documents' first rows. */
export async function* collectRows({
  table,
  numbers,
  lastLines,
  passes,
}: Survey): AsyncGenerator<DocumentRows> {
  for (const [start, end] of passes) {
    const keyOf = grouperFor(table);
    // Rows wait as JSON text, which takes a quarter of the memory.
    const waiting = new Map<number, string[]>();
    let next = start;
    let previous: number | undefined;

    for await (const rows of readBody(table)) {
      for (const row of rows) {
        const number = numbers.get(keyOf(row) ?? '');
        if (number === undefined) continue;
        const isAdjacent = number === previous;
        previous = number;
        if (number < start || number >= end) continue;

        const held = waiting.get(number) ?? [];
        if (held.length < MOST_ROWS) held.push(JSON.stringify({ ...row, isAdjacent }));
        waiting.set(number, held);

        for (; next < end && (lastLines[next] ?? 0) <= row.line; next += 1) {
          yield JSON.parse(`[${waiting.get(next)?.join()}]`) as DocumentRows;
          waiting.delete(next);
        }
      }
      if (next === end) break;
    }
  }
}
