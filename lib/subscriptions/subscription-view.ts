import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { topics } from '@/lib/notifications/words';
import type { subscription } from './schema';
import { addressOf, shownHost } from './sealed';

export type SubscriptionView = z.input<typeof subscription>;

/** A test that failed is not owed to anyone. */
export const notATest = { event: { type: { not: 'subscription.tested' } } };

export const listSubscriptions = operation('subscriptions.read', async (ctx, query: PageQuery) => {
  const { toPage, ...window } = keyset('createdAt', 'asc', query);
  const page = toPage(await ctx.db.subscription.findMany(window));
  return { ...page, items: await Promise.all(page.items.map((row) => viewSubscription(ctx, row))) };
});

export const readSubscription = operation(
  'subscriptions.read',
  async (ctx, { id }: { id: string }) => viewSubscription(ctx, await findSubscription(ctx, id)),
);

export async function findSubscription({ db }: Context, id: string): Promise<Row.Subscription> {
  const row = await db.subscription.findUnique({ where: { id } });
  if (!row) throw notFound('subscription', id);
  return row;
}

export async function lockSubscription(tx: Transaction, id: string): Promise<Row.Subscription> {
  await tx.db.$executeRaw`SELECT 1 FROM "Subscription" WHERE id = ${id} FOR NO KEY UPDATE`;
  return findSubscription(tx, id);
}

export async function viewSubscription(
  ctx: Context,
  row: Row.Subscription,
): Promise<SubscriptionView> {
  const { db, now } = ctx;
  const address = addressOf(ctx, row);
  const subscriptionId = row.id;
  const last = await db.delivery.findFirst({
    where: { subscriptionId, lastResult: { not: null } },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
  });
  return {
    ...row,
    host: shownHost(address),
    from: address.from,
    user: address.user,
    topics: topics.filter((topic) => row.topics.includes(topic)),
    person: row.personId ? await db.person.findUnique({ where: { id: row.personId } }) : null,
    enabled: row.disabledAt === null,
    oldSecretUntil: row.oldSecretUntil && row.oldSecretUntil > now ? row.oldSecretUntil : null,
    waiting: await db.delivery.count({ where: { subscriptionId, status: 'pending' } }),
    failed: await db.delivery.count({ where: { subscriptionId, status: 'failed', ...notATest } }),
    lastAttempt:
      last?.lastAttemptAt && last.lastResult
        ? {
            at: last.lastAttemptAt,
            delivered: last.status === 'delivered',
            result: last.lastResult,
          }
        : null,
  };
}

/** What an event says of a subscription. */
export function aboutSubscription(
  ctx: Context,
  row: Row.Subscription,
): { subjectId: string; data: Row.Subscription & { host: string } } {
  return { subjectId: row.id, data: { ...row, host: shownHost(addressOf(ctx, row)) } };
}
