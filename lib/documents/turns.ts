import type { Transaction } from '@/lib/events/transact';
import { sampleCutoff } from './periods';

// The risk queue reaches bad samples first. Counting labels as they come would make accuracy look
// worse than it is, so each waits for its turn in the random order. The type must be locked.

/** The sample queue has handed out the sample at this place in its order. */
export async function giveTurnsUpTo(
  { db, now }: Transaction,
  documentType: string,
  order: number,
): Promise<void> {
  await db.sample.updateMany({
    where: {
      documentType,
      turnAt: null,
      receivedAt: { gt: sampleCutoff(now) },
      drawOrder: { lte: order },
    },
    data: { turnAt: now },
  });
}

/** With no sample left to review, the order in which they were reviewed no longer matters. */
export async function giveTurnsIfCaughtUp(
  { db, now }: Transaction,
  documentTypes: string[],
): Promise<void> {
  const cutoff = sampleCutoff(now);
  await db.$executeRaw`
    UPDATE "Sample" SET "turnAt" = ${now}
    WHERE "turnAt" IS NULL AND "receivedAt" > ${cutoff} AND "documentType" = ANY(ARRAY(
      SELECT name FROM unnest(${documentTypes}::text[]) AS name
      WHERE NOT EXISTS (
        SELECT FROM "Sample"
        WHERE "documentType" = name AND "labelledAt" IS NULL AND "receivedAt" > ${cutoff})))`;
}
