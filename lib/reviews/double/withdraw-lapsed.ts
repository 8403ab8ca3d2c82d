import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { sampleCutoff } from '@/lib/documents/periods';
import { observeLabel } from '@/lib/drift/observe-label';
import { transact } from '@/lib/events/transact';
import { lockReview } from '../lease';
import { lockStanding } from '../standing';
import { withdrawSecond } from './withdraw';

const AT_A_TIME = 50;

/** For a timer. A second review lasts as long as its sample, or until its holder has finished. */
export async function withdrawLapsedSeconds(ctx: Context): Promise<void> {
  const isLapsed: Prisma.ReviewWhereInput = {
    status: 'pending',
    kind: 'second',
    createdAt: { lte: sampleCutoff(ctx.now) },
    OR: [{ leaseExpiresAt: null }, { leaseExpiresAt: { lte: ctx.now } }],
  };
  const lapsed = await ctx.db.review.findMany({
    where: isLapsed,
    select: { id: true, documentId: true },
    orderBy: { createdAt: 'asc' },
    take: AT_A_TIME,
  });

  for (const { id, documentId } of lapsed) {
    await transact(ctx, async (tx) => {
      await lockReview(tx, id);
      if ((await tx.db.review.count({ where: { ...isLapsed, id } })) === 0) return;

      await withdrawSecond(tx, await lockStanding(tx, documentId), 'lapsed');
      await observeLabel(tx, documentId);
    });
  }
}
