import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { aboutSubscription, findSubscription } from '@/lib/subscriptions/subscription-view';
import { transmit, withEvent } from './transmit';

/** One attempt, at once, by the way that every delivery takes. An email goes to whoever asks. */
export const sendTest = operation('subscriptions.manage', async (ctx, { id }: { id: string }) => {
  const { db, actor, now } = ctx;
  const row = await findSubscription(ctx, id);
  const deliveryId = newId('dlv');
  const about = { ...aboutSubscription(ctx, row), subjectId: deliveryId };
  await transact(ctx, async (tx) => tx.emit({ type: 'subscription.tested', ...about }));

  const { sequence } = await db.event.findFirstOrThrow({ where: { subjectId: deliveryId } });
  const delivery = await db.delivery.create({
    data: {
      id: deliveryId,
      subscriptionId: id,
      eventSequence: sequence,
      recipientId: row.channel === 'email' && actor.kind === 'person' ? actor.id : '',
      status: 'failed',
      attempts: 1,
      createdAt: now,
      lastAttemptAt: now,
    },
    include: withEvent,
  });
  const { delivered, result } = await transmit(ctx, row, [delivery]);
  await db.delivery.updateMany({
    where: { id: deliveryId },
    data: { status: delivered ? 'delivered' : 'failed', lastResult: result },
  });
  return { delivered, result };
});
