import { type Context, operation } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { countEscalations } from '../count-escalations';
import { finishedStatuses, type Status, unfinishedStatuses } from '../words';
import { heldByOrClimbedTo, toConditions } from './filter';
import { MOST_FINISHED_COUNTED, type QueueCounts, type QueueFilters } from './schema';

/** How many each tab of the queue holds, under the same filters as its list. */
export const countQueue = operation(
  'escalations.read',
  async (ctx, filters: QueueFilters): Promise<QueueCounts> => {
    const AND = await toConditions(ctx, filters);
    const isFiltered = Object.values(filters).some(Boolean);
    return {
      ...(await (isFiltered ? countUnfinished(ctx, AND) : countAllUnfinished(ctx))),
      finished: await ctx.db.escalation.count({
        where: { AND, finishedAt: { not: null }, status: { in: [...finishedStatuses] } },
        orderBy: { finishedAt: 'desc' },
        take: MOST_FINISHED_COUNTED,
      }),
    };
  },
);

type Unfinished = Omit<QueueCounts, 'finished'>;

async function countAllUnfinished(ctx: Context): Promise<Unfinished> {
  const { active, unclaimed, snoozed, claimedByMe, climbedToMe } = await countEscalations(ctx);
  return { active: active - snoozed, mine: claimedByMe + climbedToMe, unclaimed, snoozed };
}

async function countUnfinished(
  { db, actor }: Context,
  AND: Prisma.EscalationWhereInput[],
): Promise<Unfinished> {
  const groups = await db.escalation.groupBy({
    by: 'status',
    where: { AND, status: { in: [...unfinishedStatuses] } },
    _count: true,
  });
  const countOf = (status: Status): number =>
    groups.find((group) => group.status === status)?._count ?? 0;
  const mine =
    actor.kind === 'person'
      ? await db.escalation.count({
          where: { AND, status: { in: ['open', 'claimed'] }, ...heldByOrClimbedTo(actor.id) },
        })
      : 0;
  return {
    active: countOf('open') + countOf('claimed'),
    mine,
    unclaimed: countOf('open'),
    snoozed: countOf('snoozed'),
  };
}
