import { createReadStream } from 'node:fs';
import { limits } from '@/lib/core/limits';

const NEWLINE = 0x0a;

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  /** Null if it is longer than one request may be. */
  bytes: Buffer | null;
}

/** Unlike node:readline it keeps a line's bytes, and holds no more of one than the limit. */
export async function* readLines(file: string): AsyncGenerator<Line> {
  let number = 0;
  let parts: Buffer[] = [];
  let size = 0;

  const add = (part: Buffer): void => {
    size += part.length;
    if (size <= limits.jsonBytes) parts.push(part);
  };
  const take = (): Line => {
    const bytes = size <= limits.jsonBytes ? Buffer.concat(parts) : null;
    parts = [];
    size = 0;
    return { number: ++number, bytes };
  };

  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      add(chunk.subarray(start, end));
      yield take();
    }
    add(chunk.subarray(start));
  }
  if (size > 0) yield take();
}
