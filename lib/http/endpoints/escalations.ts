import { pageOf } from '@/lib/core/paging';
import { claimEscalation } from '@/lib/escalations/claim-escalation';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { decideProposal } from '@/lib/escalations/decide-proposal';
import { listEscalations } from '@/lib/escalations/list-escalations';
import { readEscalation } from '@/lib/escalations/read-escalation';
import { readProposal } from '@/lib/escalations/read-proposal';
import { releaseEscalation } from '@/lib/escalations/release-escalation';
import { resolveEscalation } from '@/lib/escalations/resolve-escalation';
import * as schema from '@/lib/escalations/schema';
import { endpoint } from '../endpoint';

export const escalationEndpoints = [
  endpoint({
    route: 'POST /escalations',
    summary: 'Hand a case to a person',
    description:
      'Only `case` and `trigger` can be refused. Any other part that cannot be read is kept as ' +
      'it came and named in `warnings`. On a case with an unfinished escalation, this joins it.',
    body: schema.handoffEnvelope,
    wholeBody: schema.newEscalation,
    response: schema.createdEscalation,
    operation: createEscalation,
    created: { when: ({ joined }) => !joined },
  }),
  endpoint({
    route: 'GET /escalations',
    summary: 'List escalations',
    description: 'Unfinished statuses come by deadline; any other list comes newest first.',
    query: schema.escalationQuery,
    response: pageOf(schema.escalationInList),
    operation: listEscalations,
  }),
  endpoint({
    route: 'GET /escalations/{id}',
    summary: 'Read an escalation, or wait until it is finished',
    query: schema.waitQuery,
    response: schema.escalation,
    operation: readEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/claim',
    summary: 'Claim an escalation',
    description: 'If someone else has it, the 409 names them in `holder`.',
    response: schema.escalation,
    operation: claimEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/release',
    summary: 'Put a claimed escalation back in the queue',
    response: schema.escalation,
    operation: releaseEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/resolve',
    summary: 'Resolve an escalation, or hand it back to the agent',
    description: 'Its proposals that are still pending expire.',
    body: schema.resolution,
    response: schema.escalation,
    operation: resolveEscalation,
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
