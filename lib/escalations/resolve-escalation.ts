import { HoldpointError } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { beginMove, claimIfOpen } from './begin-move';
import { viewEscalation } from './escalation-view';
import { toProposalView, withDecider } from './proposal-view';
import { escalation as escalationSchema, type Resolution } from './schema';

export const resolveEscalation = operation(
  'escalations.work',
  (ctx, { id, outcome, note, version }: Resolution & { id: string }) =>
    transact(ctx, async (tx) => {
      const escalation = await beginMove(tx, id, 'finish');
      if (version !== undefined && version !== escalation.version) {
        throw new HoldpointError(
          'stale_version',
          'This escalation has changed since you saw it. Read what is new, then decide again.',
          { current: escalationSchema.parse(await viewEscalation(tx, id)) },
        );
      }

      await claimIfOpen(tx, escalation);
      await expirePending(tx, id);
      await tx.db.escalation.update({
        where: { id },
        data: {
          status: outcome,
          note,
          activeCaseId: null,
          finishedAt: tx.now,
          version: { increment: 1 },
        },
      });
      const { caseId } = escalation;
      tx.emit({ type: `escalation.${outcome}`, subjectId: id, caseId, data: { note } });
      return viewEscalation(tx, id);
    }),
);

/** Nobody can decide them afterwards, and an agent that waits on one must be told. */
async function expirePending(tx: Transaction, escalationId: string): Promise<void> {
  const expired = await tx.db.proposal.updateManyAndReturn({
    where: { escalationId, status: 'pending' },
    data: {
      status: 'expired',
      reason: 'The escalation was finished without a decision on this proposal.',
      decidedAt: tx.now,
      version: { increment: 1 },
    },
    include: withDecider,
  });
  for (const data of expired.map(toProposalView)) {
    tx.emit({ type: 'proposal.expired', subjectId: data.id, caseId: data.caseId, data });
  }
}
