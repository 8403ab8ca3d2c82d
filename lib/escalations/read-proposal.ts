import { findApprovalRules } from '@/lib/approvals/rules';
import { operation } from '@/lib/core/operation';
import { waitFor } from '@/lib/events/wait-for';
import { toProposalView, viewProposal, withDecider } from './proposal-view';

export const readProposal = operation(
  'escalations.read',
  (ctx, { id, wait }: { id: string; wait: number }) =>
    waitFor(ctx, {
      subjectId: id,
      seconds: wait,
      read: () => viewProposal(ctx, id),
      until: ({ status }) => status !== 'pending',
    }),
);

export const readProposalChecks = operation(
  'approvals.read',
  async (ctx, { id }: { id: string }) => {
    const { caseId, action, operationId } = await viewProposal(ctx, id);
    const where = { caseId, action, status: 'approved', id: { not: id } } as const;
    const latest = await ctx.db.proposal.findMany({
      where,
      include: withDecider,
      orderBy: { decidedAt: 'desc' },
      take: 3,
    });
    const rejected = { caseId, operationId, status: 'rejected', id: { not: id } } as const;
    return {
      rules: await findApprovalRules(ctx),
      rejectedBefore:
        operationId !== null && (await ctx.db.proposal.count({ where: rejected })) > 0,
      approvedBefore: await ctx.db.proposal.count({ where }),
      latestApproved: latest.map(toProposalView),
    };
  },
);
