import type { Readable } from 'node:stream';

/** A stream's lines, read only as fast as they are taken. `readline` would read a thousand ahead, however long. */
export async function* readLines(input: Readable): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split('\n');
    rest += first;
    for (const next of others) {
      yield rest;
      rest = next;
    }
  }
  if (rest) yield rest;
}
