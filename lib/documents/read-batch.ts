import { canonicalDigest } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import { isJsonObject } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { checkDocument, describeUnknownMembers } from './check-document';
import type { NewDocument, ReceivedBatch } from './schema';

/** A valid document of a batch. */
export interface Entry {
  index: number;
  document: NewDocument;
  /** Its id and extractor as one string. */
  identity: string;
  contentDigest: string;
  warning: string | null;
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
    if ('document' in result)
      entries.push(toEntry(index, result.document, describeUnknownMembers(each)));
    else errors.push({ index, ...result });
  }
  return { entries, errors };
}

/**
 * The document without `sourceText`, `dueAt` and spans. Desks have stored documents while ignoring
 * those members, whatever they held, and such a document must still be known when it comes again.
 */
export function readBareEntry(index: number, given: unknown): Entry | null {
  if (!isJsonObject(given) || !Array.isArray(given.fields)) return null;
  if (given.fields.length > limits.fieldsPerDocument) return null;

  const fields = given.fields.map((field) =>
    isJsonObject(field) ? { ...field, span: null } : field,
  );
  const result = checkDocument({ ...given, sourceText: null, dueAt: null, fields });
  const warning =
    'It has arrived before without sourceText, dueAt or spans, and stays as it was. ' +
    'To have them kept, give it another id or extractor.';
  return 'document' in result ? toEntry(index, result.document, warning) : null;
}

/** The digest is stored, so what it covers must stay as it is. Order and origin are not content. */
function toEntry(index: number, document: NewDocument, warning: string | null): Entry {
  const contentDigest = canonicalDigest({
    ...document,
    origin: undefined,
    flags: document.flags?.toSorted() ?? [],
    fields: document.fields
      .map((field) => ({ ...field, value: field.value ?? null }))
      .sort((one, other) => (one.name < other.name ? -1 : 1)),
  });
  const identity = identityOf(document.id, document.extractor);
  return { index, document, contentDigest, identity, warning };
}
