import { newId } from '@/lib/core/ids';
import type { Transaction } from '@/lib/events/transact';

export interface Candidate {
  id: string;
  key: string;
  caseId: string | null;
  isSample: boolean;
}

/** An accepted document has no flag and fails no check. */
const RISK_GROUP = 1;

/** Puts accepted documents in the risk queue, at the place of their arrival. Returns those it could. */
export async function queueForReview(
  tx: Transaction,
  candidates: Candidate[],
): Promise<Candidate[]> {
  const samples = candidates.filter(({ isSample }) => isSample);
  const others = candidates.filter(({ isSample }) => !isSample);
  await insertReviews(tx, others);
  const shared = await shareReviews(tx, samples);
  return candidates.filter(({ id, isSample }) => !isSample || shared.has(id));
}

async function insertReviews({ db, now }: Transaction, documents: Candidate[]): Promise<void> {
  const rows = documents.map(({ id }) => ({ id: newId('rev'), documentId: id }));
  await db.$executeRaw`
    INSERT INTO "Review" (id, "documentId", kind, "documentKey", "documentType", "riskGroup",
      "rankAt", "lowestConfidence", "dueAt", "createdAt")
    SELECT r.id, d.id, 'recall', d.key, d."documentType", ${RISK_GROUP}, d."receivedAt",
      (SELECT min(confidence) FROM "Field" WHERE "documentId" = d.id), d."dueAt", ${now}
    FROM jsonb_populate_recordset(NULL::"Review", ${JSON.stringify(rows)}::jsonb) r
    JOIN "Document" d ON d.id = r."documentId"`;
}

/**
 * A sample keeps its one review, which is then in both queues. Reviews are locked before types, so
 * this must not wait for one: a sample that is being taken or submitted is left to the next page.
 */
async function shareReviews({ db }: Transaction, samples: Candidate[]): Promise<Set<string>> {
  const shared = await db.$queryRaw<{ documentId: string }[]>`
    UPDATE "Review" SET "riskGroup" = ${RISK_GROUP}
    WHERE id IN (
      SELECT id FROM "Review"
      WHERE "documentId" = ANY(${samples.map(({ id }) => id)}::text[])
        AND status = 'pending' AND kind <> 'second'
      FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING "documentId"`;
  return new Set(shared.map(({ documentId }) => documentId));
}
