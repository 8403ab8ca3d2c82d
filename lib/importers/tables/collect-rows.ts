import { limits } from '@/lib/core/limits';
import type { Pass } from './plan-passes';
import type { Row } from './sheet';
import { NO_DOCUMENT, type Survey } from './survey';
import { readBody } from './table';
import { TextStore } from './text-store';

export interface DocumentRow extends Row {
  /** Whether the table's previous row belongs to the same document. */
  isAdjacent: boolean;
}

export type DocumentRows = [DocumentRow, ...DocumentRow[]];

/** Enough to see that a document has too many fields, with a row for its heading. */
export const MOST_ROWS = limits.fieldsPerDocument + 2;

/** Yields each document's rows, in the order of the documents' first rows. */
export async function* collectRows(survey: Survey): AsyncGenerator<DocumentRows> {
  const store = new TextStore();
  for (const pass of survey.passes) yield* collectPass(survey, pass, store);
}

async function* collectPass(
  { table, owners, lastLines }: Survey,
  { start, end }: Pass,
  store: TextStore,
): AsyncGenerator<DocumentRows> {
  /** A row that must wait for long is kept by its number in the store. */
  const waiting = new Map<number, (DocumentRow | number)[]>();
  const revive = (row: DocumentRow | number): DocumentRow =>
    typeof row === 'number' ? JSON.parse(store.get(row) ?? '') : row;
  let next = start;
  let position = 0;
  let previous = NO_DOCUMENT;

  for await (const rows of readBody(table)) {
    const lastLine = rows.at(-1)?.line ?? 0;
    for (const { line, cells, exact, faults } of rows) {
      const number = owners[position++] ?? NO_DOCUMENT;
      if (number === NO_DOCUMENT) continue;
      const row = { line, cells, exact, faults, isAdjacent: number === previous };
      previous = number;
      if (number < start || number >= end) continue;

      const isSoon = number === next && (lastLines[number] ?? 0) <= lastLine;
      const held = waiting.get(number) ?? [];
      if (held.length < MOST_ROWS) held.push(isSoon ? row : store.add(JSON.stringify(row)));
      waiting.set(number, held);

      for (; next < end && (lastLines[next] ?? 0) <= line; next += 1) {
        const [first, ...others] = waiting.get(next)?.map(revive) ?? [];
        waiting.delete(next);
        if (first) yield [first, ...others];
      }
      if (waiting.size === 0 && store.count > 0) store.clear();
      if (next === end) return;
    }
  }
}
