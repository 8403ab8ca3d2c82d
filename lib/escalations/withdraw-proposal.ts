import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { endApproval } from './approval-life';
import { lockEscalation } from './begin-move';
import { closePendingProposals } from './close-proposals';
import { requireUndecided } from './decide-proposal';
import type { ProposalWithdrawal } from './proposal-schema';
import { viewProposal } from './proposal-view';

export const withdrawProposal = operation(
  'escalations.create',
  (ctx, { id, reason }: ProposalWithdrawal & { id: string }) =>
    transact(ctx, async (tx) => {
      const { escalationId } = await viewProposal(tx, id);
      await lockEscalation(tx, escalationId);
      const proposal = await viewProposal(tx, id);
      if (proposal.status === 'withdrawn') return proposal;

      const ending = { status: 'withdrawn', reason } as const;
      if (proposal.expiresAt) {
        await endApproval(tx, id, ending);
      } else {
        requireUndecided(proposal);
        await closePendingProposals(tx, { id }, ending);
      }
      return viewProposal(tx, id);
    }),
);
