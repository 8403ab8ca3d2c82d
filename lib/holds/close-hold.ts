import { lockCase } from '@/lib/cases/lock-case';
import { HoldpointError, type Refusal } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { findHold, viewHold } from './hold-view';
import type { HoldView } from './schema';
import { endHold } from './store-hold';

export const closeHold = operation('holds.close', (ctx, input: { id: string; reason: string }) =>
  transact(ctx, async (tx) => {
    await holdPolicySteady(tx);
    await lockCase(tx, (await findHold(tx, input.id)).caseId);
    // Read again, now that the case is locked.
    const refusal = whyNotClose(await viewHold(tx, await findHold(tx, input.id)));
    if (refusal) throw new HoldpointError(refusal.code, refusal.reason);

    return viewHold(tx, await endHold(tx, input.id, input.reason, actingPerson(tx)));
  }),
);

export function whyNotClose(hold: HoldView): Refusal | null {
  if (!hold.mine) {
    const who = hold.domain ? `an owner or deputy of ${hold.domain}` : 'an admin';
    return { code: 'forbidden', reason: `This takes ${who}. Ask ${hold.ownerName ?? 'one'}.` };
  }
  if (hold.status === 'closed') {
    return { code: 'wrong_state', reason: 'This hold is already closed.' };
  }
  if (hold.kind === 'record') {
    const reason = 'This hold closes by itself when its record passes. Sign or correct the record.';
    return { code: 'wrong_state', reason };
  }
  if (hold.kind === 'conflict') {
    return { code: 'wrong_state', reason: 'This hold closes by itself. Rule on its conflict.' };
  }
  return null;
}
