import { HoldpointError, invalid } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { type Context, operation } from '@/lib/core/operation';
import { lockSetting } from '@/lib/core/setting';
import { humanize } from '@/lib/core/words';
import type { Row } from '@/lib/db/client';
import { headSequence } from '@/lib/events/log-watcher';
import { transact, type Transaction } from '@/lib/events/transact';
import { topics } from '@/lib/notifications/words';
import { faultsOfGiven, faultsOfWhole } from './check-settings';
import type { Channel, NewSubscription, Settings, SubscriptionChange } from './schema';
import { addressOf, newSecret, sealAddress } from './sealed';
import { aboutSubscription, lockSubscription, viewSubscription } from './subscription-view';
import { switchSubscription } from './tend-subscription';

type Columns = Pick<
  Row.Subscription,
  'name' | 'sealedAddress' | 'eventTypes' | 'topics' | 'personId'
>;

/** It gets what happens from now on. */
export const addSubscription = operation(
  'subscriptions.manage',
  (ctx, { channel, ...settings }: NewSubscription) =>
    transact(ctx, async (tx) => {
      requireValid(tx, channel, settings, settings);
      if (channel === 'email') await requireNoMailServer(tx);

      const id = newId('sub');
      const signing = channel === 'webhook' ? newSecret(tx, id) : null;
      const row = await tx.db.subscription.create({
        data: {
          ...(await toColumns(tx, { id, channel }, settings)),
          id,
          channel,
          sealedSecrets: signing ? [signing.sealed] : [],
          cursor: await headSequence(tx.db),
          createdAt: tx.now,
        },
      });
      tx.emit({ type: 'subscription.added', ...aboutSubscription(tx, row) });
      return { ...(await viewSubscription(tx, row)), secret: signing?.secret ?? null };
    }),
);

export const changeSubscription = operation(
  'subscriptions.manage',
  (ctx, { id, enabled, ...change }: SubscriptionChange & { id: string }) =>
    transact(ctx, async (tx) => {
      let row = await lockSubscription(tx, id);
      if (Object.keys(change).length > 0) {
        const settings = { ...(await settingsKept(tx, row, change)), ...change };
        requireValid(tx, row.channel, change, settings);
        row = await tx.db.subscription.update({
          where: { id },
          data: await toColumns(tx, row, settings),
        });
        tx.emit({ type: 'subscription.changed', ...aboutSubscription(tx, row) });
      }
      return viewSubscription(
        tx,
        enabled === undefined ? row : await switchSubscription(tx, row, enabled),
      );
    }),
);

/** A password is never sent to another server than the one that it was given for. */
async function settingsKept(
  ctx: Context,
  row: Row.Subscription,
  change: Partial<Settings>,
): Promise<Settings> {
  const { url, from, user, password } = addressOf(ctx, row);
  const view = await viewSubscription(ctx, row);
  const isSameLogin =
    (change.url ?? url) === url && (change.user === undefined || change.user === user);
  return {
    name: row.name,
    url,
    user,
    from: from ?? undefined,
    password: isSameLogin ? password : null,
    eventTypes: row.eventTypes,
    person: view.person?.email,
    topics: view.person ? undefined : view.topics,
  };
}

function requireValid(
  ctx: Context,
  channel: Channel,
  given: Partial<Settings>,
  whole: Settings,
): void {
  const errors = [
    ...faultsOfGiven(channel, given, ctx.privateNetworks),
    ...faultsOfWhole(channel, whole),
  ];
  if (errors.length > 0) throw invalid(...errors);
}

async function requireNoMailServer(tx: Transaction): Promise<void> {
  await lockSetting(tx, 'mail server');
  if ((await tx.db.subscription.count({ where: { channel: 'email' } })) === 0) return;
  throw new HoldpointError('already_exists', 'The desk has a mail server. Change that one.');
}

async function toColumns(
  ctx: Context,
  { id, channel }: Pick<Row.Subscription, 'id' | 'channel'>,
  settings: Settings,
): Promise<Columns> {
  const { url, from = null, user = null, password = null } = settings;
  const person = settings.person
    ? await ctx.db.person.findUnique({ where: { email: settings.person } })
    : undefined;
  if (person === null)
    throw invalid({ pointer: '/person', detail: 'Nobody on this desk has that email address.' });

  return {
    name: settings.name ?? `${humanize(channel)} to ${new URL(url).host}`.slice(0, 100),
    sealedAddress: sealAddress(ctx, id, { url, from, user, password }),
    eventTypes: [...new Set(settings.eventTypes)],
    topics: channel === 'slack' && !person ? (settings.topics ?? [...topics]) : [],
    personId: person?.id ?? null,
  };
}
