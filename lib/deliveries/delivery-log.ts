import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import { DAY, later } from '@/lib/core/time';
import type { Prisma } from '@/lib/db/client';
import type { delivery, DeliveryQuery } from '@/lib/subscriptions/schema';
import { findSubscription } from '@/lib/subscriptions/subscription-view';

const KEPT_DAYS = 30;

const forLog = {
  event: { select: { id: true, type: true, case: { select: { key: true } } } },
} satisfies Prisma.DeliveryInclude;

export const listDeliveries = operation(
  'subscriptions.read',
  async (ctx, query: DeliveryQuery & { id: string }) => {
    const { id: subscriptionId } = await findSubscription(ctx, query.id);
    const { toPage, where, ...window } = keyset('createdAt', 'desc', query);
    const page = toPage(
      await ctx.db.delivery.findMany({
        ...window,
        where: { ...where, subscriptionId, status: query.status },
        include: forLog,
      }),
    );
    return { ...page, items: await viewDeliveries(ctx, page.items) };
  },
);

async function viewDeliveries(
  { db }: Context,
  rows: Prisma.DeliveryGetPayload<{ include: typeof forLog }>[],
): Promise<z.input<typeof delivery>[]> {
  const people = await db.person.findMany({
    where: { id: { in: rows.map(({ recipientId }) => recipientId) } },
  });
  return rows.map((row) => ({
    ...row,
    event: { ...row.event, case: row.event.case?.key ?? null },
    to: people.find(({ id }) => id === row.recipientId)?.email ?? null,
  }));
}

export function forgetOldDeliveries({ db, now }: Context): Promise<unknown> {
  return db.delivery.deleteMany({
    where: { status: { not: 'pending' }, createdAt: { lt: later(now, -KEPT_DAYS * DAY) } },
  });
}
