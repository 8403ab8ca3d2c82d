import { concatBytes } from '@noble/hashes/utils.js';
import { readChunks } from './read-chunks';

export const NEWLINE = 0x0a;

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  /** Null if it is longer than the limit. */
  bytes: Uint8Array | null;
}

/** Keeps a line's bytes, and holds no more of one than the limit. */
export async function* readLines(file: Blob, limit: number): AsyncGenerator<Line> {
  let number = 0;
  let parts: Uint8Array[] = [];
  let size = 0;

  const add = (part: Uint8Array): void => {
    size += part.length;
    if (size <= limit) parts.push(part);
  };
  const take = (): Line => {
    const bytes = size <= limit ? concatBytes(...parts) : null;
    parts = [];
    size = 0;
    return { number: ++number, bytes };
  };

  for await (const chunk of readChunks(file)) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      add(chunk.subarray(start, end));
      yield take();
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield take();
}
