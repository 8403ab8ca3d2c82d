import { actingPerson, type Context, operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import type { Prisma } from '@/lib/db/client';
import { forView, toNoticeView } from './notice-view';
import type { NoticeQuery } from './schema';

export const listNotices = operation('notices.read', async (ctx, query: NoticeQuery) => {
  const { toPage, where, ...window } = keyset('createdAt', 'desc', query);
  const rows = await ctx.db.notice.findMany({
    ...window,
    where: {
      AND: [where, query.owner ? mine(ctx) : {}],
      acknowledgedAt: query.status && (query.status === 'open' ? null : { not: null }),
    },
    include: forView,
  });
  const page = toPage(rows);
  return { ...page, items: page.items.map((row) => toNoticeView(ctx, row)) };
});

export function countOwnNotices(ctx: Context): Promise<number> {
  return ctx.db.notice.count({ where: { acknowledgedAt: null, ...mine(ctx) } });
}

function mine(ctx: Context): Prisma.NoticeWhereInput {
  return { recipients: { has: actingPerson(ctx).email } };
}
