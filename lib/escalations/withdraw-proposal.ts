import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { lockEscalation } from './begin-move';
import { requireUndecided } from './decide-proposal';
import type { ProposalWithdrawal } from './proposal-schema';
import { viewProposal } from './proposal-view';

export const withdrawProposal = operation(
  'escalations.create',
  (ctx, { id, reason }: ProposalWithdrawal & { id: string }) =>
    transact(ctx, async (tx) => {
      const { escalationId, caseId } = await viewProposal(tx, id);
      await lockEscalation(tx, escalationId);
      const proposal = await viewProposal(tx, id);
      if (proposal.status === 'withdrawn') return proposal;
      requireUndecided(proposal);

      await tx.db.proposal.update({
        where: { id },
        data: { status: 'withdrawn', reason, decidedAt: tx.now, version: { increment: 1 } },
      });
      const withdrawn = await viewProposal(tx, id);
      tx.emit({ type: 'proposal.withdrawn', subjectId: id, caseId, data: withdrawn });
      return withdrawn;
    }),
);
