import { counters } from '@/lib/core/counters';
import { log } from '@/lib/core/log';
import type { Context } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import type { Prisma, Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { lockSubscription } from '@/lib/subscriptions/subscription-view';
import { switchSubscription } from '@/lib/subscriptions/tend-subscription';
import { LEASE, pauseAfter } from './schedule';
import { type Outcome, type Parcel, transmit, withEvent } from './transmit';

/** A burst of news makes one message. Slack takes 50 blocks, and each item is two. */
const ITEMS_A_MESSAGE = 20;

export async function findSubscriptionsDue({ db, now }: Context): Promise<string[]> {
  const rows = await db.subscription.findMany({
    where: { ...awakeAt(now), deliveries: { some: dueAt(now) } },
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}

/** Makes one attempt, outside any transaction. True if another may follow at once. */
export async function sendNext(ctx: Context, id: string): Promise<boolean> {
  const row = await ctx.db.subscription.findFirst({ where: { id, ...awakeAt(ctx.now) } });
  const [first, ...others] = row ? await claim(ctx, row) : [];
  if (!row || !first) return false;

  const outcome = await transmit(ctx, row, [first, ...others]).catch((error: unknown): Outcome => {
    log.error({ error, subscriptionId: id }, 'Could not send.');
    return { delivered: false, result: 'the server could not send it, and its log says why' };
  });
  counters.deliveries.labels(row.channel, outcome.delivered ? 'delivered' : 'failed').inc();
  await record({ ...ctx, now: ctx.clock?.() ?? ctx.now }, [first, ...others], outcome);
  // Slack takes about one message a second.
  return row.channel !== 'slack';
}

function awakeAt(now: Date): Prisma.SubscriptionWhereInput {
  return { disabledAt: null, OR: [{ restsUntil: null }, { restsUntil: { lte: now } }] };
}

function dueAt(now: Date): Prisma.DeliveryWhereInput {
  return { status: 'pending', nextAttemptAt: { lte: now } };
}

/** Moving the next attempt past the lease keeps other instances off, and brings it back after a crash. */
async function claim({ db, now }: Context, row: Row.Subscription): Promise<Parcel[number][]> {
  const due = { ...dueAt(now), subscriptionId: row.id };
  const orderBy = [
    { nextAttemptAt: 'asc' },
    { eventSequence: 'asc' },
  ] satisfies Prisma.DeliveryOrderByWithRelationInput[];
  const first = await db.delivery.findFirst({ where: due, orderBy });
  if (!first) return [];

  const wanted =
    row.channel === 'webhook'
      ? [first]
      : await db.delivery.findMany({
          where: { ...due, recipientId: first.recipientId },
          orderBy,
          take: ITEMS_A_MESSAGE,
        });
  const claimed = await db.delivery.updateManyAndReturn({
    where: { ...due, id: { in: wanted.map(({ id }) => id) } },
    data: { attempts: { increment: 1 }, lastAttemptAt: now, nextAttemptAt: later(now, LEASE) },
    select: { id: true },
  });
  return db.delivery.findMany({
    where: { id: { in: claimed.map(({ id }) => id) } },
    include: withEvent,
    orderBy: { eventSequence: 'asc' },
  });
}

async function record(ctx: Context, parcel: Parcel, outcome: Outcome): Promise<void> {
  const { delivered, result: lastResult, retryAfter = 0, gone } = outcome;
  const jitter = Math.random();
  if (!delivered && retryAfter > 0) {
    const restsUntil = later(ctx.now, Math.min(retryAfter, DAY));
    await ctx.db.subscription.updateMany({
      where: { id: parcel[0].subscriptionId },
      data: { restsUntil },
    });
  }
  for (const { id, attempts } of parcel) {
    const pause =
      delivered || gone === 'recipient' ? null : pauseAfter(attempts, retryAfter, jitter);
    // A replay meanwhile has started the count again, and stands.
    await ctx.db.delivery.updateMany({
      where: { id, attempts },
      data: {
        status: delivered ? 'delivered' : pause === null ? 'failed' : 'pending',
        nextAttemptAt: pause === null ? null : later(ctx.now, pause),
        lastResult,
      },
    });
  }
  if (gone !== 'receiver') return;
  await transact(ctx, async (tx) =>
    switchSubscription(tx, await lockSubscription(tx, parcel[0].subscriptionId), false, lastResult),
  );
}
