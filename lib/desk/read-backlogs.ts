import { type Context, operation } from '@/lib/core/operation';
import { countEscalations } from '@/lib/escalations/count-escalations';
import { countReviews } from '@/lib/reviews/count-reviews';
import { systemActor } from '@/lib/core/actor';

export interface Backlog {
  queue: string;
  depth: number;
  oldestAt: Date | null;
}

/** What waits on the whole desk, for monitoring. */
export const readBacklogs = operation('metrics.read', async (asked): Promise<Backlog[]> => {
  const ctx: Context = { ...asked, actor: systemActor };
  const escalations = await countEscalations(ctx);
  const reviews = await countReviews(ctx);
  const others = await ctx.db.$queryRaw<Backlog[]>`
    SELECT 'holds' AS queue, count(*)::int AS depth, min("openedAt") AS "oldestAt"
    FROM "Hold" WHERE status = 'open'
    UNION ALL SELECT 'conflicts', count(*)::int, min("openedAt") FROM "Conflict" WHERE status = 'open'
    UNION ALL SELECT 'deliveries', count(*)::int, min("createdAt") FROM "Delivery"
    WHERE "subscriptionId" = ANY(ARRAY(SELECT id FROM "Subscription" WHERE "disabledAt" IS NULL))
      AND status = 'pending'`;
  return [
    { queue: 'escalations', depth: escalations.unclaimed, oldestAt: escalations.oldestUnclaimedAt },
    { queue: 'reviews', depth: reviews.pending, oldestAt: reviews.oldestPendingAt },
    ...others,
  ];
});
