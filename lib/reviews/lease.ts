import { HoldpointError } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { later } from '@/lib/core/time';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { findReview, type ReviewRow, viewReview } from './read-review';
import { LEASE, type Queue, refusalOf } from './rules';

type Lease = Pick<Row.Review, 'holderId' | 'leasedFrom' | 'leaseExpiresAt' | 'ahead'>;

export const noLease: Lease = {
  holderId: null,
  leasedFrom: null,
  leaseExpiresAt: null,
  ahead: false,
};

export function leaseFrom({ actor, now }: Transaction, queue: Queue | null): Lease {
  return { holderId: actor.id, leasedFrom: queue, leaseExpiresAt: later(now, LEASE), ahead: false };
}

/** Two requests by one person take turns, so that the second finds the leases of the first. */
export async function lockReviewer(tx: Transaction): Promise<void> {
  await tx.db.$executeRaw`SELECT FROM "Person" WHERE id = ${actingPerson(tx).id} FOR NO KEY UPDATE`;
}

export async function lockReview(tx: Transaction, id: string): Promise<ReviewRow> {
  await tx.db.$executeRaw`SELECT FROM "Review" WHERE id = ${id} FOR NO KEY UPDATE`;
  return findReview(tx, id);
}

/** Locks a review until the commit, and refuses unless it is pending, the actor's and as seen. */
export async function lockHeldReview(
  tx: Transaction,
  id: string,
  seenVersion?: number,
): Promise<ReviewRow> {
  const person = actingPerson(tx);
  const review = await lockReview(tx, id);
  const { holder, version } = review;

  const refusal = refusalOf(review, person.id);
  if (refusal) throw new HoldpointError(refusal.code, refusal.reason, { holder });
  if (seenVersion !== undefined && seenVersion !== version) {
    throw new HoldpointError(
      'stale_version',
      'This document has changed since you opened it. Look at it again before you submit.',
      { version },
    );
  }
  return review;
}

/**
 * For any change that takes a review from its holder. The holder of a second review can read the
 * first verdicts from then on, so it must never come back to them.
 */
export function keepFromHolder({ kind, holderId }: Pick<Row.Review, 'kind' | 'holderId'>): {
  keptFrom?: { push: string };
} {
  return kind === 'second' && holderId ? { keptFrom: { push: holderId } } : {};
}

/**
 * Gives back what was set aside for the actor. A second review is free to all again but keeps its
 * holder, as after a lapsed lease: the actor stays blind, and so may still be handed it.
 */
export async function releaseAhead({ db, actor }: Transaction): Promise<void> {
  await db.$executeRaw`
    UPDATE "Review" SET "holderId" = CASE WHEN kind = 'second' THEN "holderId" END,
      "leasedFrom" = NULL, "leaseExpiresAt" = NULL, ahead = false
    WHERE "holderId" = ${actor.id} AND "submittedAt" IS NULL AND ahead`;
}

export const renewLease = operation('reviews.work', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    const { leasedFrom } = await lockHeldReview(tx, id);
    await tx.db.review.update({ where: { id }, data: leaseFrom(tx, leasedFrom) });
    return viewReview(tx, id);
  }),
);
