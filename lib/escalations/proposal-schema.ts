import { z } from 'zod';
import { approvalRules } from '@/lib/approvals/schema';
import { extra } from '@/lib/cases/schema';
import { callerKey, instant, personRef, remark, seenVersion } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { pageQuery } from '@/lib/core/paging';

export const newProposal = z.looseObject({
  action: callerKey,
  operationId: callerKey.nullish(),
  params: jsonObject.default({}),
});
export type NewProposal = z.output<typeof newProposal>;

const approval = z.object({
  by: personRef,
  at: instant,
  reason: z.string().nullable(),
  lapsed: z.boolean().describe('It no longer counts, because its giver could not give it now.'),
});

export const proposal = z
  .object({
    id: z.string(),
    escalationId: z.string(),
    action: z.string(),
    operationId: z.string().nullable(),
    status: z.enum(['pending', 'approved', 'rejected', 'withdrawn', 'expired']),
    version: z.int(),
    params: jsonObject.describe('Once approved, exactly what the agent may do.'),
    proposedParams: jsonObject,
    edited: z.boolean(),
    extra,
    reason: z.string().nullable(),
    approvals: z.array(approval).describe('Who has approved these parameters. Act on `status`.'),
    awaitsSecondApproval: z.boolean(),
    decidedBy: personRef.nullable(),
    createdAt: instant,
    decidedAt: instant.nullable(),
    expiresAt: instant
      .nullable()
      .describe('Of an approval that the gate asks for, until it is used.'),
  })
  .meta({ id: 'Proposal' });
export type Proposal = z.output<typeof proposal>;

export const decision = z.object({
  decision: z.enum(['approve', 'edit', 'reject']),
  params: jsonObject.nullish().describe('For an edit: all the parameters, as they should stand.'),
  reason: remark(100_000),
  version: seenVersion,
});
export type Decision = z.output<typeof decision>;

export const proposalQuery = pageQuery.extend({
  case: callerKey,
  action: callerKey.optional(),
  operationId: callerKey.optional(),
});
export type ProposalQuery = z.output<typeof proposalQuery>;

export const proposalWithdrawal = z.object({ reason: remark(2000) });
export type ProposalWithdrawal = z.output<typeof proposalWithdrawal>;

export const proposalChecks = z.object({
  rules: approvalRules,
  rejectedBefore: z
    .boolean()
    .describe('Another proposal for its operation was rejected, so the gate denies it.'),
  approvedBefore: z.int().describe('Other approved proposals of this action on this case.'),
  latestApproved: z.array(proposal).describe('The newest three of those.'),
});
export type ProposalChecks = z.output<typeof proposalChecks>;
