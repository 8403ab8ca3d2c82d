import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { beginMove, claimIfOpen } from './begin-move';
import { viewEscalation } from './escalation-view';

/** Claiming what one already holds changes nothing. */
export const claimEscalation = operation('escalations.work', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    await claimIfOpen(tx, await beginMove(tx, id, 'claim'));
    return viewEscalation(tx, id);
  }),
);
