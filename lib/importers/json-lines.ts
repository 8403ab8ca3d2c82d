import { createHash } from 'node:crypto';
import { HoldpointError } from '@/lib/core/error';
import { isJsonObject, type JsonObject } from '@/lib/core/json';
import { describeBytes, limits } from '@/lib/core/limits';
import { parseJson } from '@/lib/core/parse-json';
import { readLines } from './read-lines';

/** A line that is not blank: its object, or why it has none. */
export type JsonLine = { line: number; text: string } & (
  { object: JsonObject } | { fault: string }
);

export const tooLong = `One document may hold ${describeBytes(limits.jsonBytes)}. Split it.`;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export async function* readJsonLines(file: string): AsyncGenerator<JsonLine> {
  for await (const { number: line, bytes } of readLines(file)) {
    const text = bytes && decode(bytes);
    if (!bytes) yield { line, text: '', fault: tooLong };
    else if (text === null) yield { line, text: '', fault: 'This is not UTF-8. Save it as UTF-8.' };
    else if (text !== '') yield { line, text, ...parse(text) };
  }
}

/** Of the lines' text, so that a byte order mark, line ends and blank lines do not change it. */
export async function digestJsonLines(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const { text } of readJsonLines(file)) hash.update(`${text}\n`);
  return hash.digest('hex');
}

function decode(bytes: Buffer): string | null {
  try {
    return utf8.decode(bytes).trim();
  } catch {
    return null;
  }
}

function parse(text: string): { object: JsonObject } | { fault: string } {
  try {
    const value = parseJson(text);
    return isJsonObject(value) ? { object: value } : { fault: 'This is not a JSON object.' };
  } catch (error) {
    if (error instanceof HoldpointError) return { fault: error.message };
    throw error;
  }
}
