import { newId } from '@/lib/core/ids';
import type { Context } from '@/lib/core/operation';
import type { Prisma, Row } from '@/lib/db/client';
import { headSequence } from '@/lib/events/log-watcher';
import { forEventView, toEventView } from '@/lib/events/query-events';
import { transact, type Transaction } from '@/lib/events/transact';
import { findReachable, membersOf } from '@/lib/notifications/audience';
import { chosenTopics } from '@/lib/notifications/choices';
import { newsOf, newsTypes } from '@/lib/notifications/news';
import { typesMatching } from '@/lib/subscriptions/event-types';

/** The rest wait for the next turn, so that a backlog does not hold up other timers. */
const EVENTS_A_TURN = 1000n;

type Due = Pick<Row.Delivery, 'eventSequence' | 'recipientId'>;
type Range = Prisma.BigIntFilter<'Event'>;

/**
 * For a timer. The event log is the outbox: a subscription's cursor moves in the transaction that
 * queues its deliveries, so a crash neither loses one nor queues it twice.
 */
export async function queueDeliveries(ctx: Context): Promise<void> {
  const head = await headSequence(ctx.db);
  const behind = await ctx.db.subscription.findMany({
    where: { disabledAt: null, cursor: { lt: head } },
  });
  for (const row of behind) {
    const cursor = row.cursor + EVENTS_A_TURN < head ? row.cursor + EVENTS_A_TURN : head;
    await transact(ctx, (tx) => advance(tx, row, cursor));
  }
}

async function advance(
  tx: Transaction,
  { id, cursor: from }: Row.Subscription,
  cursor: bigint,
): Promise<void> {
  // Another instance may have got there first.
  const [row] = await tx.db.subscription.updateManyAndReturn({
    where: { id, cursor: from },
    data: { cursor },
  });
  if (!row) return;

  const range = { gt: from, lte: cursor };
  const due = await (row.channel === 'webhook' ? dueToSystem : dueToPeople)(tx, row, range);
  const queued = {
    subscriptionId: id,
    status: 'pending',
    createdAt: tx.now,
    nextAttemptAt: tx.now,
  } as const;
  await tx.db.delivery.createMany({
    data: due.map((each) => ({ ...each, ...queued, id: newId('dlv') })),
  });
}

async function dueToSystem(
  { db }: Context,
  { eventTypes }: Row.Subscription,
  sequence: Range,
): Promise<Due[]> {
  const events = await db.event.findMany({
    where: { sequence, type: { in: typesMatching(eventTypes) } },
    select: { sequence: true },
  });
  return events.map((event) => ({ eventSequence: event.sequence, recipientId: '' }));
}

async function dueToPeople(ctx: Context, row: Row.Subscription, sequence: Range): Promise<Due[]> {
  const events = await ctx.db.event.findMany({
    where: { sequence, type: { in: newsTypes } },
    include: forEventView,
  });
  const isShared = row.channel === 'slack' && row.personId === null;
  const people = events.length > 0 && !isShared ? await findReachable(ctx) : [];

  const due: Due[] = [];
  for (const event of events) {
    const news = newsOf(toEventView(event));
    if (!news) continue;
    const recipients = isShared
      ? row.topics.filter((topic) => topic === news.topic).map(() => '')
      : (await membersOf(ctx, news.audience, people))
          .filter(({ id }) => id !== event.actorId && id === (row.personId ?? id))
          .filter(({ notifications }) =>
            chosenTopics(notifications, row.channel).includes(news.topic),
          )
          .map(({ id }) => id);
    due.push(...recipients.map((recipientId) => ({ eventSequence: event.sequence, recipientId })));
  }
  return due;
}
