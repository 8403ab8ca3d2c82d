import type { z } from 'zod';
import { actingPerson, type Context, operation } from '@/lib/core/operation';
import { keyset, keysetByPriority, type RankedKeyset } from '@/lib/core/paging';
import type { Prisma } from '@/lib/db/client';
import { forView, viewConflicts } from './conflict-view';
import { seatFinder } from './judges';
import type { conflictCounts, ConflictQuery } from './schema';

export const listConflicts = operation('conflicts.read', async (ctx, query: ConflictQuery) => {
  const { toPage, where, ...window } = orderFor(query);
  const rows = await ctx.db.conflict.findMany({
    ...window,
    where: {
      AND: [where, query.owner ? await mine(ctx) : {}],
      status: query.status,
      case: query.case === undefined ? undefined : { key: query.case },
    },
    include: forView,
  });
  const page = toPage(rows);
  return { ...page, items: await viewConflicts(ctx, page.items) };
});

export async function countConflicts(ctx: Context): Promise<z.input<typeof conflictCounts>> {
  const { conflict } = ctx.db;
  const where = { status: 'open' } as const;
  const open = await conflict.aggregate({ where, _count: true, _min: { openedAt: true } });
  return {
    open: open._count,
    mine: open._count > 0 ? await conflict.count({ where: await mine(ctx) }) : 0,
    oldestOpenedAt: open._min.openedAt,
    any: open._count > 0 || (await conflict.findFirst({ select: { id: true } })) !== null,
  };
}

/** Few combinations of domains occur, so each is judged by the rule itself, not by a copy in SQL. */
async function mine(ctx: Context): Promise<Prisma.ConflictWhereInput> {
  actingPerson(ctx);
  const where = { status: 'open' } as const;
  const dockets = await ctx.db.conflict.groupBy({ by: ['domains', 'ruledFor'], where });
  const seatsOf = await seatFinder(ctx, dockets);
  const matches = dockets
    .filter((docket) => seatsOf(docket).some((seat) => seat.mine))
    .map(({ domains, ruledFor }) => ({
      domains: { equals: domains },
      ruledFor: { equals: ruledFor },
    }));
  return { ...where, OR: [{ id: { in: [] } }, ...matches] };
}

function orderFor(query: ConflictQuery): RankedKeyset<'openedAt' | 'ruledAt'> {
  if (query.status === 'ruled') return keyset('ruledAt', 'desc', query);
  if (query.status === 'open') return keysetByPriority('openedAt', query);
  return keyset('openedAt', 'desc', query);
}
