import { HoldpointError } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { lockEscalation } from './begin-move';
import { closePendingProposals } from './close-proposals';
import { viewEscalation } from './escalation-view';
import type { Withdrawal } from './move-schema';
import { nothingOwed } from './queue/nothing-owed';
import { isFinished } from './words';

/** Withdrawing twice changes nothing. */
export const withdrawEscalation = operation(
  'escalations.create',
  (ctx, { id, reason }: Withdrawal & { id: string }) =>
    transact(ctx, async (tx) => {
      const { status, caseId } = await lockEscalation(tx, id);
      if (status === 'withdrawn') return viewEscalation(tx, id);
      if (isFinished(status)) {
        const message = 'A person has already finished this escalation. Read it for the outcome.';
        throw new HoldpointError('wrong_state', message);
      }

      await withdraw(tx, { id, caseId }, reason);
      return viewEscalation(tx, id);
    }),
);

/** It must be unfinished, and its case locked. */
export async function withdraw(
  tx: Transaction,
  { id, caseId }: { id: string; caseId: string },
  reason: string | null,
): Promise<void> {
  await closePendingProposals(tx, { escalationId: id }, { status: 'withdrawn', reason });
  await tx.db.escalation.update({
    where: { id },
    data: {
      status: 'withdrawn',
      withdrawalReason: reason,
      ...nothingOwed,
      activeCaseId: null,
      snoozedUntil: null,
      finishedAt: tx.now,
      version: { increment: 1 },
    },
  });
  tx.emit({ type: 'escalation.withdrawn', subjectId: id, caseId, data: { reason } });
}
