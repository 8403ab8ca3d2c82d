import { refuseIf } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { viewHold } from './hold-view';
import { lockHold } from './lock-hold';
import { whyNotClose } from './moves';
import { endHold } from './store-hold';

export const closeHold = operation('holds.close', (ctx, input: { id: string; reason: string }) =>
  transact(ctx, async (tx) => {
    refuseIf(whyNotClose(await viewHold(tx, await lockHold(tx, input.id))));
    return viewHold(tx, await endHold(tx, input.id, input.reason, actingPerson(tx)));
  }),
);
