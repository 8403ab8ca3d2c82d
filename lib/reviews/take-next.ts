import type { z } from 'zod';
import { operation } from '@/lib/core/operation';
import { requirePermission } from '@/lib/core/permissions';
import { Prisma } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { giveTurn } from './give-turn';
import { keepFromHolder, leaseFrom, lockReviewer } from './lease';
import {
  askedFor,
  type Candidate,
  isFree,
  pickAhead,
  pickCurrent,
  skippedByMe,
} from './pick-review';
import { viewReview } from './read-review';
import { isForLeads, type Queue } from './rules';
import type { NextQuery, nextReview } from './schema';

type Next = z.input<typeof nextReview>;

/** A lease is no event: in the feed it would show senders which documents were drawn. */
export const takeNextReview = operation('reviews.work', (ctx, query: NextQuery) => {
  if (isForLeads(query.queue)) requirePermission(ctx.actor, 'reviews.settle');

  return transact(ctx, async (tx): Promise<Next> => {
    await lockReviewer(tx);
    const current = await pickCurrent(tx, query);
    const withOthers = Prisma.sql`
      "leaseExpiresAt" > ${tx.now} AND "holderId" <> ${tx.actor.id} AND NOT ahead`;
    const leasedToOthers = await countWhere(tx, query, withOthers);
    if (!current) {
      const skipped = await countWhere(tx, query, Prisma.sql`${isFree(tx)} AND ${skippedByMe(tx)}`);
      return { review: null, leasedToOthers, skipped: skipped || undefined };
    }

    await handOut(tx, current, query.queue, { ahead: false });
    const ahead = query.ahead ? await pickAhead(tx, query, current.id) : undefined;
    if (ahead) await handOut(tx, ahead, query.queue, { ahead: true });
    if (query.queue === 'sample') await giveTurn(tx, current);

    return {
      review: await viewReview(tx, current.id),
      ahead: ahead && (await viewReview(tx, ahead.id)),
      leasedToOthers,
    };
  });
});

async function handOut(
  tx: Transaction,
  review: Candidate,
  queue: Queue,
  { ahead }: { ahead: boolean },
): Promise<void> {
  const takenOver = review.holderId === tx.actor.id ? {} : keepFromHolder(review);
  await tx.db.review.update({
    where: { id: review.id },
    data: { ...leaseFrom(tx, queue), ...takenOver, ahead },
  });
}

async function countWhere(tx: Transaction, query: NextQuery, where: Prisma.Sql): Promise<number> {
  const [{ count }] = await tx.db.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int AS count FROM "Review" WHERE ${askedFor(tx, query)} AND ${where}`;
  return count;
}
