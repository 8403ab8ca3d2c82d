import { canonicalDigest } from '@/lib/core/digest';
import { HoldpointError, invalid } from '@/lib/core/error';
import type { JsonObject } from '@/lib/core/json';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { beginMove, claimIfOpen } from './begin-move';
import { checkEdit } from './check-edit';
import { type ProposalView, viewProposal } from './proposal-view';
import { type Decision, proposal as proposalSchema } from './schema';

export const decideProposal = operation(
  'escalations.work',
  (ctx, input: Decision & { id: string }) =>
    transact(ctx, async (tx) => {
      const { id, reason } = input;
      const { escalationId } = await viewProposal(tx, id);
      const escalation = await beginMove(tx, escalationId, 'decide');
      // Read again, now that the case is locked.
      const proposal = await viewProposal(tx, id);
      requireUndecided(proposal, input.version);

      const params = paramsAfter(input, proposal.params);
      const status = input.decision === 'reject' ? 'rejected' : 'approved';
      await claimIfOpen(tx, escalation);
      await tx.db.proposal.update({
        where: { id },
        data: {
          status,
          reason,
          params: JSON.stringify(params),
          paramsDigest: canonicalDigest(params),
          deciderId: actingPerson(tx).id,
          decidedAt: tx.now,
          version: { increment: 1 },
        },
      });

      const decided = await viewProposal(tx, id);
      tx.emit({ type: `proposal.${status}`, subjectId: id, caseId: decided.caseId, data: decided });
      return decided;
    }),
);

function requireUndecided(proposal: ProposalView, seen: number | undefined): void {
  const details = { current: proposalSchema.parse(proposal) };
  if (proposal.status !== 'pending') {
    throw new HoldpointError(
      'wrong_state',
      `This proposal is already ${proposal.status}.`,
      details,
    );
  }
  if (seen !== undefined && seen !== proposal.version) {
    const message = 'This proposal has changed since you saw it. Read it again, then decide.';
    throw new HoldpointError('stale_version', message, details);
  }
}

function paramsAfter({ decision, params }: Decision, proposed: JsonObject): JsonObject {
  const differs = params && canonicalDigest(params) !== canonicalDigest(proposed);
  if (decision === 'edit' && !params) {
    throw invalid({
      pointer: '/params',
      detail: 'An edit gives the parameters that should stand.',
    });
  }
  if (decision === 'approve' && differs) {
    throw invalid({ pointer: '/params', detail: 'To change the parameters, decide "edit".' });
  }
  if (decision === 'reject' || !differs) return proposed;

  const errors = checkEdit(proposed, params);
  if (errors.length > 0) throw invalid(...errors);
  return params;
}
