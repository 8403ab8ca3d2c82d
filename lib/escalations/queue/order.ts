import { keyset, type Page, type PageQuery, toCursor } from '@/lib/core/paging';
import type { Prisma, Row } from '@/lib/db/client';
import { isFinished, type Status } from '../words';

interface Order {
  where: Prisma.EscalationWhereInput;
  orderBy: Prisma.EscalationOrderByWithRelationInput[];
  take: number;
  toPage<Item extends Row.Escalation>(rows: Item[]): Page<Item>;
}

export function orderFor(statuses: Status[] | undefined, query: PageQuery): Order {
  if (statuses?.every(isFinished)) return keyset('finishedAt', 'desc', query);
  if (statuses && !statuses.some(isFinished)) return byPriorityThenDeadline(query);
  return keyset('createdAt', 'desc', query);
}

/** The cursor has the priority after the id. One that has none stands at normal priority. */
function byPriorityThenDeadline({ limit, cursor }: PageQuery): Order {
  const [, id = '', rank = '0'] = /^(.*?)(?: (-?\d))?$/s.exec(cursor?.id ?? '') ?? [];
  const priority = Number(rank);
  const byDeadline = keyset('dueAt', 'asc', { limit, cursor: cursor && { ...cursor, id } });

  return {
    where: cursor
      ? { OR: [{ priority: { lt: priority } }, { priority, ...byDeadline.where }] }
      : {},
    orderBy: [{ priority: 'desc' }, ...byDeadline.orderBy],
    take: byDeadline.take,
    toPage(rows) {
      const { items, nextCursor } = byDeadline.toPage(rows);
      const last = nextCursor ? items.at(-1) : undefined;
      const place = last && { at: last.dueAt, id: `${last.id} ${last.priority}` };
      return { items, nextCursor: place ? toCursor(place) : null };
    },
  };
}
