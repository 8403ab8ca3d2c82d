import { HoldpointError } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { HOUR, later } from '@/lib/core/time';
import type { Row } from '@/lib/db/client';
import { headSequence } from '@/lib/events/log-watcher';
import { transact, type Transaction } from '@/lib/events/transact';
import { newSecret } from './sealed';
import { aboutSubscription, lockSubscription, viewSubscription } from './subscription-view';

export const rotateSecret = operation(
  'subscriptions.manage',
  (ctx, { id, overlapHours }: { id: string; overlapHours: number }) =>
    transact(ctx, async (tx) => {
      const { channel, sealedSecrets } = await lockSubscription(tx, id);
      if (channel !== 'webhook')
        throw new HoldpointError('wrong_state', 'Only a webhook has a secret.');

      const { secret, sealed } = newSecret(tx, id);
      const row = await tx.db.subscription.update({
        where: { id },
        data: {
          sealedSecrets: [sealed, ...sealedSecrets.slice(0, 1)],
          oldSecretUntil: later(tx.now, overlapHours * HOUR),
        },
      });
      tx.emit({ type: 'subscription.rotated', ...aboutSubscription(tx, row) });
      return { ...(await viewSubscription(tx, row)), secret };
    }),
);

export const removeSubscription = operation('subscriptions.manage', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    tx.emit({
      type: 'subscription.removed',
      ...aboutSubscription(tx, await lockSubscription(tx, id)),
    });
    await tx.db.subscription.delete({ where: { id } });
    return { done: true as const };
  }),
);

/** A webhook that is turned on again catches up. People are spared old news. */
export async function switchSubscription(
  tx: Transaction,
  row: Row.Subscription,
  enabled: boolean,
  reason: string | null = null,
): Promise<Row.Subscription> {
  if (enabled === (row.disabledAt === null)) return row;

  const { subjectId, data } = aboutSubscription(tx, row);
  if (enabled) tx.emit({ type: 'subscription.enabled', subjectId, data });
  else tx.emit({ type: 'subscription.disabled', subjectId, data: { ...data, reason } });
  return tx.db.subscription.update({
    where: { id: row.id },
    data: {
      disabledAt: enabled ? null : tx.now,
      disabledReason: reason,
      cursor: enabled && row.channel !== 'webhook' ? await headSequence(tx.db) : undefined,
    },
  });
}
