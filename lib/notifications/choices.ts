import { actingPerson, type Context, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import type { NotificationChoices } from './schema';
import { type Topic, topics } from './words';

const channels = ['email', 'slack'] as const;

export const readChoices = operation('account.manage', viewChoices);

export const putChoices = operation('account.manage', (ctx, choices: NotificationChoices) =>
  transact(ctx, async (tx) => {
    const personId = actingPerson(tx).id;
    for (const channel of channels) {
      const update = { topics: choices[channel] };
      await tx.db.notificationChoice.upsert({
        where: { personId_channel: { personId, channel } },
        create: { personId, channel, ...update },
        update,
      });
    }
    tx.emit({ type: 'person.notifications_chosen', subjectId: personId, data: choices });
    return viewChoices(tx);
  }),
);

/** Someone who has not chosen gets everything. */
export function chosenTopics(choices: Row.NotificationChoice[], channel: Row.Channel): Topic[] {
  const chosen = choices.find((each) => each.channel === channel)?.topics ?? topics;
  return topics.filter((topic) => chosen.includes(topic));
}

async function viewChoices(
  ctx: Context,
): Promise<NotificationChoices & { available: Record<keyof NotificationChoices, boolean> }> {
  const personId = actingPerson(ctx).id;
  const choices = await ctx.db.notificationChoice.findMany({ where: { personId } });
  const ways = await ctx.db.subscription.findMany({
    where: { disabledAt: null, OR: [{ channel: 'email' }, { personId }] },
    select: { channel: true },
  });
  const has = (channel: Row.Channel): boolean => ways.some((way) => way.channel === channel);
  return {
    email: chosenTopics(choices, 'email'),
    slack: chosenTopics(choices, 'slack'),
    available: { email: has('email'), slack: has('slack') },
  };
}
