import { putCaps, putSecondApprover, readApprovalRules } from '@/lib/approvals/rules';
import { approvalRules, capsChange, secondApproverChange } from '@/lib/approvals/schema';
import { proposal, proposalChecks, proposalWithdrawal } from '@/lib/escalations/proposal-schema';
import { readProposalChecks } from '@/lib/escalations/read-proposal';
import { withdrawProposal } from '@/lib/escalations/withdraw-proposal';
import { endpoint } from '../endpoint';

export const approvalEndpoints = [
  endpoint({
    route: 'POST /proposals/{id}/withdraw',
    summary: 'Withdraw a proposal',
    description: 'Repeating it changes nothing. Once the proposal is decided, the answer is 409.',
    body: proposalWithdrawal,
    response: proposal,
    operation: withdrawProposal,
  }),
  endpoint({
    route: 'GET /proposals/{id}/checks',
    summary: 'Read what the server knows that bears on approving a proposal',
    response: proposalChecks,
    operation: readProposalChecks,
  }),
  endpoint({
    route: 'GET /approval-rules',
    summary: 'Read the supervisors’ caps, and when a second approver is needed',
    response: approvalRules,
    operation: readApprovalRules,
  }),
  endpoint({
    route: 'PUT /approval-rules/caps/{id}',
    summary: 'Cap what a person may approve',
    body: capsChange,
    response: approvalRules,
    operation: putCaps,
  }),
  endpoint({
    route: 'PUT /approval-rules/second-approver',
    summary: 'Require a second approver above an amount',
    body: secondApproverChange,
    response: approvalRules,
    operation: putSecondApprover,
  }),
] as const;
