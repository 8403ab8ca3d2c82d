import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Found, Reading } from '../reading';
import { headerKey } from './mapping';

/**
 * A digest of what the cells say, whatever the file's format or the order of its columns.
 * Ids are derived from it and stored, so what it covers must stay as it is.
 */
export async function digestContent(readings: AsyncIterable<Reading>): Promise<string> {
  const hash = sha256.create();
  for await (const reading of readings) {
    if ('document' in reading) hash.update(utf8ToBytes(`${contentOf(reading)}\n`));
  }
  return bytesToHex(hash.digest());
}

function contentOf({ document, fileName }: Found): string {
  const { id, documentType, extractor, flags, dueAt, sourceText } = document;
  const fields = document.fields
    .map(({ name, value, confidence, truth, box }) =>
      JSON.stringify([headerKey(name), value, confidence, truth, box]),
    )
    .toSorted();
  const properties = [id, documentType, extractor, document.case, flags, dueAt, sourceText];
  return JSON.stringify([...properties, fileName]) + fields.join();
}
