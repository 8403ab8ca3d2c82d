import { HoldpointError, notFound } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import type { ThresholdDecision } from '@/lib/events/types/thresholds';
import { viewType } from '../document-types/type-view';
import { lockTypes } from '../lock-types';
import {
  type Change,
  changedMeanwhile,
  changeThresholds,
  checkSeen,
  findCurrent,
} from './change-thresholds';
import type { Removal, Restoration } from './schema';
import { type StoredThreshold, withOrigin } from './threshold-view';

type Named = { id: string };

export const removeThreshold = operation('thresholds.set', (ctx, input: Removal & Named) =>
  decide(ctx, input, 'removed', ({ id, segment }, from) => {
    if (from?.id !== id) throw changedMeanwhile({ segment, from });
    return null;
  }),
);

/** It comes back as a new activation, with its own certificate and target. */
export const restoreThreshold = operation('thresholds.set', (ctx, input: Restoration & Named) =>
  decide(ctx, input, 'restored', ({ segment, confidence, target, attempt }, from) => {
    checkSeen({ segment, from }, input.replaces);
    if (attempt?.discardedAt) {
      throw new HoldpointError(
        'wrong_state',
        'A drift alarm has discarded this certificate. Wait for a new offer, or set a threshold by hand.',
      );
    }
    const isSame = from?.confidence === confidence && from.attemptId === (attempt?.id ?? null);
    if (isSame && !from.suspendedAt) {
      throw new HoldpointError('wrong_state', 'This threshold is in force already.');
    }
    return { confidence, target, attempt };
  }),
);

async function decide(
  ctx: Context,
  { id, reason }: Removal & Named,
  decision: ThresholdDecision,
  choose: (named: StoredThreshold, current: Change['from']) => Change['to'],
): ReturnType<typeof viewType> {
  const { documentType } = await findThreshold(ctx, id);
  await transact(ctx, async (tx) => {
    await lockTypes(tx, [documentType]);
    // Again, since an alarm may have come before the lock.
    const named = await findThreshold(tx, id);
    const from = (await findCurrent(tx, named)).get(named.segment);
    const change = { segment: named.segment, from, to: choose(named, from) };
    await changeThresholds(tx, named, [change], { decision, reason });
  });
  return viewType(ctx, documentType);
}

async function findThreshold({ db }: Context, id: string): Promise<StoredThreshold> {
  const threshold = await db.threshold.findUnique({ where: { id }, include: withOrigin });
  if (!threshold) throw notFound('threshold', id);
  return threshold;
}
