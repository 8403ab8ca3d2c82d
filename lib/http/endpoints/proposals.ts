import { pageOf } from '@/lib/core/paging';
import { decideProposal } from '@/lib/escalations/decide-proposal';
import { listProposals } from '@/lib/escalations/list-proposals';
import { readProposal } from '@/lib/escalations/read-proposal';
import * as schema from '@/lib/escalations/schema';
import { endpoint } from '../endpoint';

export const proposalEndpoints = [
  endpoint({
    route: 'GET /proposals',
    summary: 'List the proposals of a case, newest first',
    description: 'After a restart, an agent finds its own by their `operationId`.',
    query: schema.proposalQuery,
    response: pageOf(schema.proposal),
    operation: listProposals,
  }),
  endpoint({
    route: 'GET /proposals/{id}',
    summary: 'Read a proposal, or wait until it is decided',
    query: schema.waitQuery,
    response: schema.proposal,
    operation: readProposal,
  }),
  endpoint({
    route: 'POST /proposals/{id}/decision',
    summary: 'Approve, edit or reject a proposal',
    description: 'Deciding claims the escalation, if nobody holds it.',
    body: schema.decision,
    response: schema.proposal,
    operation: decideProposal,
  }),
] as const;
