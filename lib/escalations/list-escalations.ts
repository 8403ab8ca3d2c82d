import { actingPerson, operation } from '@/lib/core/operation';
import { keyset, type Keyset } from '@/lib/core/paging';
import { forList, toListView } from './escalation-view';
import type { EscalationQuery } from './schema';
import { isFinished } from './words';

export const listEscalations = operation(
  'escalations.read',
  async (ctx, query: EscalationQuery) => {
    const { toPage, where, ...window } = orderFor(query);
    const rows = await ctx.db.escalation.findMany({
      ...window,
      where: {
        ...where,
        status: query.status && { in: query.status },
        case: query.case === undefined ? undefined : { key: query.case },
        holderId: query.holder && actingPerson(ctx).id,
      },
      include: forList,
    });
    const page = toPage(rows);
    return { ...page, items: page.items.map((row) => toListView(ctx, row)) };
  },
);

function orderFor(query: EscalationQuery): Keyset<'finishedAt' | 'dueAt' | 'createdAt'> {
  if (query.status?.every(isFinished)) return keyset('finishedAt', 'desc', query);
  if (query.status && !query.status.some(isFinished)) return keyset('dueAt', 'asc', query);
  return keyset('createdAt', 'desc', query);
}
