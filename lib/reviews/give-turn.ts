import { lockTypes } from '@/lib/documents/lock-types';
import { sampleCutoff } from '@/lib/documents/periods';
import { giveTurnsUpTo } from '@/lib/documents/turns';
import type { Transaction } from '@/lib/events/transact';
import { type Candidate, isFree, skippedByMe } from './pick-review';
import { inQueue } from './queues';

/** For the review that the sample queue has just handed out, as it was before that. */
export async function giveTurn(tx: Transaction, handedOut: Candidate): Promise<void> {
  const { kind, documentType, sampleOrder, holderId, ahead } = handedOut;
  if (sampleOrder === null || kind === 'second') return;
  if ((holderId === tx.actor.id || ahead) && (await isOvertaken(tx, handedOut))) return;

  await lockTypes(tx, [documentType]);
  await giveTurnsUpTo(tx, documentType, sampleOrder);
}

/**
 * One that was kept or set aside comes back whatever has arrived since. If it is no longer at the
 * front, its place would give turns to later arrivals of which only the risky have been labelled.
 */
async function isOvertaken(tx: Transaction, kept: Candidate): Promise<boolean> {
  if (kept.createdAt <= sampleCutoff(tx.now)) return true;

  const before = await tx.db.$queryRaw<unknown[]>`
    SELECT id FROM "Review"
    WHERE ${inQueue('sample', tx.now)} AND "sampleOrder" < ${kept.sampleOrder}
      AND "documentType" = ${kept.documentType} AND kind <> 'second'
      AND ${isFree(tx)} AND NOT ${skippedByMe(tx)}
    LIMIT 1`;
  return before.length > 0;
}
