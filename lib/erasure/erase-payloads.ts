import { digestOfIds } from '@/lib/events/payload';
import type { Transaction } from '@/lib/events/transact';

/**
 * The text of the events, receipts and gate decisions, and the answers that were saved for retries.
 * A batch is one event, so its other documents' part of that text goes too.
 * It gives a digest of the payloads' ids.
 */
export async function erasePayloads(
  { db, now }: Transaction,
  erasureId: string,
  caseIds: string[],
  documentIds: string[],
): Promise<string> {
  const [{ digest }] = await db.$queryRaw<[{ digest: string }]>`
    WITH documents AS (SELECT id, "receivedAt" FROM "Document" WHERE id = ANY(${documentIds}::text[])),
    events AS (
      SELECT "payloadId", "subjectId" FROM "Event" WHERE "subjectId" = ANY(${documentIds}::text[]
        || ARRAY(SELECT id FROM "Review" WHERE "documentId" = ANY(${documentIds}::text[])))
      UNION SELECT "payloadId", "subjectId" FROM "Event"
      WHERE type IN ('documents.received', 'documents.accepted') AND at IN (SELECT "receivedAt" FROM documents)
      UNION SELECT "payloadId", "subjectId" FROM "Event"
      WHERE type = 'documents.recalled' AND at IN (
        SELECT "recalledAt" FROM "Recall" WHERE "documentId" = ANY(${documentIds}::text[]))),
    unsaved AS (
      UPDATE "SavedResponse" SET sealed = ''
      WHERE about IS NULL OR about && (${caseIds}::text[] || ARRAY(SELECT "subjectId" FROM events))),
    erased AS (
      UPDATE "Payload" SET text = NULL, salt = NULL, "erasedAt" = ${now}, "erasureId" = ${erasureId}
      WHERE text IS NOT NULL
        AND ("caseId" = ANY(${caseIds}::text[]) OR id = ANY(ARRAY(SELECT "payloadId" FROM events)))
      RETURNING id)
    SELECT ${digestOfIds} AS digest FROM erased`;

  // These changed nothing, so a retry may as well run again. What they show is not known.
  await db.$executeRaw`DELETE FROM "SavedResponse" WHERE about = '{}'`;
  return digest;
}
