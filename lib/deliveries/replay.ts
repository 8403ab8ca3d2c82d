import { notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import {
  aboutSubscription,
  lockSubscription,
  notATest,
} from '@/lib/subscriptions/subscription-view';

export const replayDelivery = operation(
  'subscriptions.manage',
  async (ctx, { id }: { id: string }) => {
    const found = await ctx.db.delivery.findUnique({ where: { id } });
    if (!found) throw notFound('delivery', id);
    return replay(ctx, found.subscriptionId, { id });
  },
);

/** For a receiver that is back: it need not wait for the next attempt of each. */
export const replayUndelivered = operation('subscriptions.manage', (ctx, { id }: { id: string }) =>
  replay(ctx, id, {
    status: { not: 'delivered' },
    ...notATest,
  }),
);

function replay(
  ctx: Context,
  subscriptionId: string,
  which: Prisma.DeliveryWhereInput,
): Promise<{ replayed: number }> {
  return transact(ctx, async (tx) => {
    const { subjectId, data } = aboutSubscription(tx, await lockSubscription(tx, subscriptionId));
    const { count } = await tx.db.delivery.updateMany({
      where: { ...which, subscriptionId },
      data: { status: 'pending', attempts: 0, nextAttemptAt: tx.now },
    });
    await tx.db.subscription.update({ where: { id: subscriptionId }, data: { restsUntil: null } });
    if (count > 0)
      tx.emit({ type: 'subscription.replayed', subjectId, data: { ...data, deliveries: count } });
    return { replayed: count };
  });
}
