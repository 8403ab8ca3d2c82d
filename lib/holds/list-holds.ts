import type { z } from 'zod';
import { actingPerson, type Context, operation } from '@/lib/core/operation';
import { keyset, type Keyset } from '@/lib/core/paging';
import type { Prisma } from '@/lib/db/client';
import { ownDomains } from '@/lib/sources/domains';
import { forView, isAdmin, ownActions, viewHolds } from './hold-view';
import type { holdCounts, HoldQuery, HoldView } from './schema';

export const listHolds = operation('holds.read', async (ctx, query: HoldQuery) => {
  const { toPage, where, ...window } = orderFor(query);
  const own = ownActions(ctx.actor);
  const rows = await ctx.db.hold.findMany({
    ...window,
    where: {
      AND: [where, query.owner ? await mine(ctx) : {}],
      status: query.status,
      case: query.case === undefined ? undefined : { key: query.case },
      actions: own && { hasSome: own },
    },
    include: forView,
  });
  const page = toPage(rows);
  return { ...page, items: await viewHolds(ctx, page.items) };
});

export async function readOpenHolds(ctx: Context, caseId: string): Promise<HoldView[]> {
  const rows = await ctx.db.hold.findMany({
    where: { caseId, status: 'open' },
    include: forView,
    orderBy: [{ openedAt: 'asc' }, { id: 'asc' }],
  });
  return viewHolds(ctx, rows);
}

export async function countHolds(ctx: Context): Promise<z.input<typeof holdCounts>> {
  const { hold } = ctx.db;
  const where = { status: 'open' } as const;
  const open = await hold.aggregate({ where, _count: true, _min: { openedAt: true } });
  return {
    open: open._count,
    mine: await hold.count({ where: { ...where, ...(await mine(ctx)) } }),
    oldestOpenedAt: open._min.openedAt,
    any: open._count > 0 || (await hold.findFirst({ select: { id: true } })) !== null,
  };
}

async function mine(ctx: Context): Promise<Prisma.HoldWhereInput> {
  const own = { domainKey: { in: await ownDomains(ctx, actingPerson(ctx)) } };
  return { OR: [own, ...(isAdmin(ctx.actor) ? [{ domainKey: null }] : [])] };
}

function orderFor(query: HoldQuery): Keyset<'openedAt' | 'closedAt'> {
  if (query.status === 'closed') return keyset('closedAt', 'desc', query);
  return keyset('openedAt', query.status === 'open' ? 'asc' : 'desc', query);
}
