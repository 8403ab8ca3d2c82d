import { HoldpointError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { actingPerson } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';
import type { ThresholdDecision } from '@/lib/events/types/thresholds';
import { subjectOfType } from '../document-types/put-type';
import type { Subject } from '../labels/label-sql';
import { replayThresholds } from '../labels/replay-thresholds';
import type { Basis } from './schema';
import { type StoredThreshold, withOrigin } from './threshold-view';

export interface Change {
  segment: string;
  /** In force, or suspended. */
  from: StoredThreshold | undefined;
  to: { confidence: number; target: number; attempt: { id: string; basis: Basis } | null } | null;
}

/** By segment, the thresholds that have not ended: those in force, and suspended ones. */
export async function findCurrent(
  { db }: Transaction,
  { documentType, extractor }: Subject,
): Promise<Map<string, StoredThreshold>> {
  const where = { documentType, extractor, endedAt: null };
  const rows = await db.threshold.findMany({ where, include: withOrigin });
  return new Map(rows.map((row) => [row.segment, row]));
}

export function confidenceInForce(threshold: StoredThreshold | undefined): number | null {
  return threshold && !threshold.suspendedAt ? threshold.confidence : null;
}

export function changedMeanwhile({ segment, from }: Omit<Change, 'to'>): HoldpointError {
  return new HoldpointError(
    'stale_version',
    `The threshold of ${segment} has changed to ${confidenceInForce(from) ?? 'none'} since you read it. Look at it again.`,
  );
}

/** Refuses a decision that was made with another threshold in sight. */
export function checkSeen(change: Omit<Change, 'to'>, seenId: string | null | undefined): void {
  if (seenId !== undefined && seenId !== (change.from?.id ?? null)) throw changedMeanwhile(change);
}

/**
 * Every decision on thresholds goes through here. It ends one row and adds another, so each field
 * keeps the threshold that routed it. The type must be locked.
 */
export async function changeThresholds(
  tx: Transaction,
  { documentType, extractor }: Subject,
  changes: Change[],
  { decision, reason }: { decision: ThresholdDecision; reason: string | null },
): Promise<void> {
  const { db, now } = tx;
  const { id: personId } = actingPerson(tx);
  const subject = { documentType, extractor };

  const replaced = changes.flatMap(({ from, to }) => (from && to ? from.id : []));
  const removed = changes.flatMap(({ from, to }) => (from && !to ? from.id : []));
  await db.threshold.updateMany({ where: { id: { in: replaced } }, data: { endedAt: now } });
  await db.threshold.updateMany({
    where: { id: { in: removed } },
    data: { endedAt: now, removedById: personId, removalReason: reason },
  });

  const made = { ...subject, reason, activatedById: personId, activatedAt: now, cusumZeroAt: now };
  await db.threshold.createMany({
    data: changes.flatMap(({ segment, to }) => {
      if (!to) return [];
      const { confidence, target, attempt } = to;
      return { ...made, id: newId('thr'), segment, confidence, target, attemptId: attempt?.id };
    }),
  });
  await replayThresholds(tx, subject);

  tx.emit({
    type: 'document_type.thresholds_changed',
    subjectId: subjectOfType(documentType),
    data: {
      name: documentType,
      extractor: extractor || null,
      decision,
      changes: changes.map(({ segment, from, to }) => ({
        segment,
        before: confidenceInForce(from),
        after: to?.confidence ?? null,
        ...(to?.attempt && {
          certificate: { attemptId: to.attempt.id, basis: to.attempt.basis, target: to.target },
        }),
      })),
      reason,
    },
  });
}
