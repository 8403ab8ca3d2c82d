import { operation } from '@/lib/core/operation';
import { finishedStatuses, type Status, unfinishedStatuses } from '../words';
import { heldByOrClimbedTo, toConditions } from './filter';
import { MOST_FINISHED_COUNTED, type QueueCounts, type QueueFilters } from './schema';

/** How many each tab of the queue holds, under the same filters as its list. */
export const countQueue = operation(
  'escalations.read',
  async (ctx, filters: QueueFilters): Promise<QueueCounts> => {
    const { escalation } = ctx.db;
    const AND = await toConditions(ctx, filters);

    const groups = await escalation.groupBy({
      by: 'status',
      where: { AND, status: { in: [...unfinishedStatuses] } },
      _count: true,
    });
    const countOf = (status: Status): number =>
      groups.find((group) => group.status === status)?._count ?? 0;
    const mine =
      ctx.actor.kind === 'person'
        ? await escalation.count({
            where: { AND, status: { in: ['open', 'claimed'] }, ...heldByOrClimbedTo(ctx.actor.id) },
          })
        : 0;
    const finished = await escalation.count({
      where: { AND, status: { in: [...finishedStatuses] } },
      take: MOST_FINISHED_COUNTED,
    });

    return {
      active: countOf('open') + countOf('claimed'),
      mine,
      unclaimed: countOf('open'),
      snoozed: countOf('snoozed'),
      finished,
    };
  },
);
