import { actingPerson, operation } from '@/lib/core/operation';
import { forList, toListView } from './escalation-view';
import { heldByOrClimbedTo, toConditions } from './queue/filter';
import { orderFor } from './queue/order';
import type { EscalationQuery } from './queue/schema';
import { isFinished } from './words';

export const listEscalations = operation(
  'escalations.read',
  async (ctx, query: EscalationQuery) => {
    const { toPage, where, ...window } = orderFor(query.status, query);
    const rows = await ctx.db.escalation.findMany({
      ...window,
      where: {
        status: query.status && { in: query.status },
        // Without it, the index would be read through all that are unfinished first.
        finishedAt: query.status?.every(isFinished) ? { not: null } : undefined,
        holderId: query.holder && actingPerson(ctx).id,
        AND: [
          where,
          query.for ? heldByOrClimbedTo(actingPerson(ctx).id) : {},
          ...(await toConditions(ctx, query)),
        ],
      },
    });
    const page = toPage(rows);

    // In a single query, the relations would be read for every match before the page is cut.
    const ids = page.items.map(({ id }) => id);
    const full = await ctx.db.escalation.findMany({ where: { id: { in: ids } }, include: forList });
    full.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    return { ...page, items: full.map((row) => toListView(ctx, row)) };
  },
);
