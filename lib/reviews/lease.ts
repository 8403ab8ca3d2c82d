import { HoldpointError } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { later } from '@/lib/core/time';
import { transact, type Transaction } from '@/lib/events/transact';
import { findReview, type ReviewRow, viewReview } from './read-review';
import { LEASE, refusalOf } from './rules';

/** Locks a review until the commit, and refuses unless it is pending and the actor's. */
export async function lockHeldReview(tx: Transaction, id: string): Promise<ReviewRow> {
  const person = actingPerson(tx);
  await tx.db.$executeRaw`SELECT FROM "Review" WHERE id = ${id} FOR NO KEY UPDATE`;

  const review = await findReview(tx, id);
  const refusal = refusalOf(review, person.id);
  if (refusal) throw new HoldpointError(refusal.code, refusal.reason, { holder: review.holder });
  return review;
}

export const renewLease = operation('reviews.work', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    await lockHeldReview(tx, id);
    await tx.db.review.update({ where: { id }, data: { leaseExpiresAt: later(tx.now, LEASE) } });
    return viewReview(tx, id);
  }),
);

export const releaseLease = operation('reviews.work', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    await lockHeldReview(tx, id);
    await tx.db.review.update({
      where: { id },
      data: { holderId: null, leasedFrom: null, leaseExpiresAt: null },
    });
    return viewReview(tx, id);
  }),
);
