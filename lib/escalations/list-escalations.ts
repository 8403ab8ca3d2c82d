import { actingPerson, operation } from '@/lib/core/operation';
import { forList, toListView } from './escalation-view';
import { heldByOrClimbedTo, toConditions } from './queue-filter';
import { orderFor } from './queue-order';
import type { EscalationQuery } from './queue-schema';

export const listEscalations = operation(
  'escalations.read',
  async (ctx, query: EscalationQuery) => {
    const { toPage, where, ...window } = orderFor(query.status, query);
    const rows = await ctx.db.escalation.findMany({
      ...window,
      where: {
        status: query.status && { in: query.status },
        holderId: query.holder && actingPerson(ctx).id,
        AND: [
          where,
          query.for ? heldByOrClimbedTo(actingPerson(ctx).id) : {},
          ...(await toConditions(ctx, query)),
        ],
      },
      include: forList,
    });
    const page = toPage(rows);
    return { ...page, items: page.items.map((row) => toListView(ctx, row)) };
  },
);
