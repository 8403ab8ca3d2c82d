import { canonicalDigest } from '@/lib/core/digest';
import { groupBy } from '@/lib/core/group-by';
import type { Context } from '@/lib/core/operation';
import { listSome } from '@/lib/core/words';
import type { Row } from '@/lib/db/client';
import type { Reason } from '../schema';
import { finalValueOf } from '../values';
import type { Transaction } from '@/lib/events/transact';
import { meaningOf } from './kinds/meaning';
import { readRules } from './read-rules';
import { ruleOf } from './rule-of';
import type { TypeRules } from './schema';
import { loosely, type NamedValue } from './sheet';

export interface Original {
  id: string;
  extractor: string | null;
}

/**
 * Equal for documents that repeat each other, and null where a part of the key is empty. It is
 * stored, so what it covers must stay as it is. It names the type and the segments, so that a digest
 * made under another key matches nothing.
 */
export function repeatDigestOf(
  type: string,
  rules: TypeRules,
  fields: NamedValue[],
): string | null {
  const parts = rules.repeatKey.toSorted().map((segment) => {
    const value = fields.find(({ name }) => name === segment)?.value ?? '';
    const { readings } = meaningOf(value, ruleOf(rules, segment));
    return [segment, loosely(readings.join('|') || value)];
  });
  const isWhole = parts.length > 0 && parts.every(([, value]) => value);
  return isWhole ? canonicalDigest({ type, parts }) : null;
}

/** The first stored document with each digest. Its type must be locked, so that none is under way. */
export async function findOriginals(
  { db }: Context,
  digests: string[],
): Promise<Map<string, Original>> {
  if (digests.length === 0) return new Map();

  const rows = await db.$queryRaw<(Original & { digest: string })[]>`
    SELECT digest, key AS id, nullif(extractor, '') AS extractor
    FROM unnest(${[...new Set(digests)]}::text[]) AS digest, LATERAL (
      SELECT key, extractor FROM "Document" WHERE "repeatDigest" = digest
      ORDER BY serial LIMIT 1) AS original`;
  return new Map(rows.map(({ digest, ...original }) => [digest, original]));
}

/** `originals` learns of each document in turn, so that a batch can repeat itself. */
export function findRepeat(
  originals: Map<string, Original>,
  { digest, ...document }: Original & { digest: string | null },
  { repeatKey: fields }: TypeRules,
): Reason[] {
  if (digest === null) return [];
  const earlier = originals.get(digest) ?? document;
  originals.set(digest, earlier);
  if (earlier.id === document.id) return [];

  const detail = `It has the same ${listSome(fields)} as ${earlier.id}, which came earlier.`;
  return [{ code: 'repeat', detail, fields, earlier }];
}

/** After a review, an amendment or an undo has been stored: the key follows the final values. */
export async function refreshRepeatKey(tx: Transaction, documentId: string): Promise<void> {
  await refreshRepeatKeys(tx, [documentId]);
}

type Keyed = Pick<Row.Document, 'id' | 'status' | 'repeatDigest'> & { type: string };

export async function refreshRepeatKeys(tx: Transaction, ids: string[]): Promise<void> {
  // Locked before values and rules are read, so that whoever writes last has read the newest.
  const documents = await tx.db.$queryRaw<Keyed[]>`
    SELECT id, status, "repeatDigest", coalesce("correctedType", "documentType") AS type
    FROM "Document" WHERE id = ANY(${ids}::text[]) AND "erasedAt" IS NULL ORDER BY id FOR NO KEY UPDATE`;

  for (const ofType of groupBy(documents, ({ type }) => type)) {
    const rules = await readRules(tx, ofType[0].type);
    const values = await readKeyValues(tx, ofType, rules);
    const changed = ofType.flatMap(({ id, type, status, repeatDigest: stored }) => {
      // A better scan of a rejected document repeats nothing that went downstream.
      const counts = status !== 'rejected' && status !== 'validation';
      const repeatDigest = counts ? repeatDigestOf(type, rules, values.get(id) ?? []) : null;
      return repeatDigest === stored ? [] : { id, repeatDigest };
    });
    if (changed.length === 0) continue;

    await tx.db.$executeRaw`
      UPDATE "Document" SET "repeatDigest" = changed."repeatDigest"
      FROM jsonb_populate_recordset(NULL::"Document", ${JSON.stringify(changed)}::jsonb) AS changed
      WHERE "Document".id = changed.id`;
  }
}

async function readKeyValues(
  { db }: Context,
  documents: Keyed[],
  { repeatKey }: TypeRules,
): Promise<Map<string, NamedValue[]>> {
  if (repeatKey.length === 0) return new Map();

  const fields = await db.field.findMany({
    where: { documentId: { in: documents.map(({ id }) => id) }, name: { in: repeatKey } },
    select: { documentId: true, name: true, value: true, verdict: true, correction: true },
  });
  return new Map(
    groupBy(fields, ({ documentId }) => documentId).map((own) => [
      own[0].documentId,
      own.map((field) => ({ name: field.name, value: finalValueOf(field) })),
    ]),
  );
}
