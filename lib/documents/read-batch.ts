import { canonicalDigest } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import { limits } from '@/lib/core/limits';
import { checkDocument } from './check-document';
import type { NewDocument, ReceivedBatch } from './schema';

/** A valid document of a batch. */
export interface Entry {
  index: number;
  document: NewDocument;
  /** Its id and extractor as one string. */
  identity: string;
  contentDigest: string;
}

export function identityOf(key: string, extractor = ''): string {
  return JSON.stringify([key, extractor]);
}

/** Validates each document alone, so that a bad one does not sink the others. */
export function readBatch(given: unknown[]): { entries: Entry[]; errors: ReceivedBatch['errors'] } {
  if (given.length > limits.documentsPerBatch) {
    throw new HoldpointError(
      'too_large',
      `A batch may hold ${limits.documentsPerBatch} documents. Send these in several batches.`,
    );
  }

  const entries: Entry[] = [];
  const errors: ReceivedBatch['errors'] = [];
  for (const [index, each] of given.entries()) {
    const result = checkDocument(each);
    if ('document' in result) entries.push(toEntry(index, result.document));
    else errors.push({ index, ...result });
  }
  return { entries, errors };
}

/** The digest is stored, so what it covers must stay as it is. Order is not content. */
function toEntry(index: number, document: NewDocument): Entry {
  const contentDigest = canonicalDigest({
    ...document,
    flags: document.flags?.toSorted() ?? [],
    fields: document.fields
      .map((field) => ({ ...field, value: field.value ?? null }))
      .sort((one, other) => (one.name < other.name ? -1 : 1)),
  });
  return { index, document, contentDigest, identity: identityOf(document.id, document.extractor) };
}
