import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { HoldpointError } from '@/lib/core/error';
import { isJsonObject, type JsonObject } from '@/lib/core/json';
import { describeBytes, limits } from '@/lib/core/limits';
import { parseJson } from '@/lib/core/parse-json';
import { readLines } from './read-lines';

/** A line that is not blank, or an item of a list: its object, or why it has none. */
export type JsonLine = { line: number; text: string } & (
  { object: JsonObject } | { fault: string }
);

export const tooLong = `One document may hold ${describeBytes(limits.jsonBytes)}. Split it.`;
export const resultTooLong = `One JSON value may hold ${describeBytes(limits.resultBytes)}. Split it.`;
export const notUtf8 = 'This is not UTF-8. Save it as UTF-8.';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export async function* readJsonLines(
  file: Blob,
  limit: number = limits.jsonBytes,
): AsyncGenerator<JsonLine> {
  for await (const { number: line, bytes } of readLines(file, limit)) {
    const text = bytes && decode(bytes);
    if (!bytes) yield { line, text: '', fault: limit > limits.jsonBytes ? resultTooLong : tooLong };
    else if (text === null) yield { line, text: '', fault: notUtf8 };
    else if (text !== '') yield parseLine(line, text);
  }
}

/** Of the lines' text, so that a byte order mark, line ends and blank lines do not change it. */
export async function digestJsonLines(file: Blob): Promise<string> {
  const hash = sha256.create();
  for await (const { bytes } of readLines(file, limits.jsonBytes)) {
    const text = bytes && decode(bytes);
    if (text !== '') hash.update(utf8ToBytes(`${text ?? ''}\n`));
  }
  return bytesToHex(hash.digest());
}

export function parseLine(line: number, text: string): JsonLine {
  try {
    const object = parseJson(text);
    if (isJsonObject(object)) return { line, text, object };
    return { line, text, fault: 'This is not a JSON object.' };
  } catch (error) {
    if (error instanceof HoldpointError) return { line, text, fault: error.message };
    throw error;
  }
}

function decode(bytes: Uint8Array): string | null {
  try {
    return utf8.decode(bytes).trim();
  } catch {
    return null;
  }
}
