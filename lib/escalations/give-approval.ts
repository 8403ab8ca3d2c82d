import { exposureOf } from '@/lib/approvals/exposure';
import { judgeApproval } from '@/lib/approvals/judge-approval';
import { findApprovalRules } from '@/lib/approvals/rules';
import { canonicalDigest } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import type { JsonObject } from '@/lib/core/json';
import { actingPerson } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';
import type { ProposalView } from './proposal-view';

/** Holds the acting person's approval to the rules, and says how the proposal then stands. */
export async function giveApproval(
  tx: Transaction,
  proposal: ProposalView,
  params: JsonObject,
  reason: string | null,
): Promise<{ status: 'approved' | 'pending'; reason: string | null }> {
  const { id: proposalId } = proposal;
  const personId = actingPerson(tx).id;
  // An approval covers the values that its giver saw, so an edit starts the count again.
  const isEdit = canonicalDigest(params) !== canonicalDigest(proposal.params);
  const standing = isEdit ? [] : proposal.approvals.filter(({ lapsed }) => !lapsed);
  const approvedBy = standing.map(({ by }) => by.id);

  const exposure = exposureOf(proposal.proposedParams, params);
  const verdict = judgeApproval(await findApprovalRules(tx), { exposure, personId, approvedBy });
  if (verdict.outcome === 'refused') throw new HoldpointError(verdict.code, verdict.reason);

  await tx.db.approval.deleteMany({ where: { proposalId, personId: { notIn: approvedBy } } });
  await tx.db.approval.createMany({
    data: { proposalId, personId, reason, createdAt: tx.now },
    // The rule may have been lifted since this same person gave a first approval.
    skipDuplicates: true,
  });
  return {
    status: verdict.outcome === 'approved' ? 'approved' : 'pending',
    // The first approver's reason is what explains their edit to the agent.
    reason: reason ?? standing[0]?.reason ?? null,
  };
}
