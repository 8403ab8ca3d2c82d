import { lockActingPerson } from '@/lib/access/person';
import { noteReturn } from '@/lib/access/presence';
import { canonicalDigest } from '@/lib/core/digest';
import { HoldpointError, invalid } from '@/lib/core/error';
import type { JsonObject } from '@/lib/core/json';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { expiryOfApproval } from './approval-life';
import { claimIfOpen, lockEscalation, requireMove } from './begin-move';
import { checkEdit } from './check-edit';
import { giveApproval } from './give-approval';
import { type Decision, proposal as proposalSchema } from './proposal-schema';
import { type ProposalView, viewProposal } from './proposal-view';

export const decideProposal = operation(
  'escalations.work',
  (ctx, input: Decision & { id: string }) =>
    transact(ctx, async (tx) => {
      const { id } = input;
      const proposal = await beginDecision(tx, id);
      requireUndecided(proposal, input.version);

      const params = paramsAfter(input, proposal);
      const { status, reason } =
        input.decision === 'reject'
          ? ({ status: 'rejected', reason: input.reason } as const)
          : await giveApproval(tx, proposal, params, input.reason);
      const ending = { status, reason, deciderId: actingPerson(tx).id, decidedAt: tx.now };
      await tx.db.proposal.update({
        where: { id },
        data: {
          ...(status === 'pending' ? {} : ending),
          expiresAt: status === 'approved' ? await expiryOfApproval(tx, proposal) : null,
          params: JSON.stringify(params),
          paramsDigest: canonicalDigest(params),
          version: { increment: 1 },
        },
      });

      const decided = await viewProposal(tx, id);
      tx.emit({
        type: status === 'pending' ? 'proposal.first_approval_given' : `proposal.${status}`,
        subjectId: id,
        caseId: decided.caseId,
        data: { ...decided, reason },
      });
      return decided;
    }),
);

/** Takes the locks. A proposal is its holder's to decide, and anyone's once it has one approval. */
async function beginDecision(tx: Transaction, id: string): Promise<ProposalView> {
  const { escalationId } = await viewProposal(tx, id);
  await holdPolicySteady(tx);
  await lockActingPerson(tx, 'escalations.work');
  const escalation = await lockEscalation(tx, escalationId);

  const proposal = await viewProposal(tx, id);
  // A second approver who comes too late should hear of the decision, not of the holder.
  const tookTwo = proposal.approvals.some(({ by }) => by.id !== proposal.decidedBy?.id);
  if (tookTwo) requireUndecided(proposal);

  await noteReturn(tx, actingPerson(tx).id);
  if (proposal.awaitsSecondApproval) return proposal;

  requireMove(tx, escalation, 'decide');
  await claimIfOpen(tx, escalation);
  return proposal;
}

export function requireUndecided(proposal: ProposalView, seen?: number): void {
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

function paramsAfter({ decision, params }: Decision, proposal: ProposalView): JsonObject {
  const differs = params && canonicalDigest(params) !== canonicalDigest(proposal.params);
  if (decision === 'edit' && !params) {
    throw invalid({
      pointer: '/params',
      detail: 'An edit gives the parameters that should stand.',
    });
  }
  if (decision === 'approve' && differs) {
    throw invalid({ pointer: '/params', detail: 'To change the parameters, decide "edit".' });
  }
  if (decision === 'reject' || !differs) return proposal.params;

  const errors = checkEdit(proposal.proposedParams, params);
  if (errors.length > 0) throw invalid(...errors);
  return params;
}
