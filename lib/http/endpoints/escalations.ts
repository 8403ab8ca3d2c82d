import { pageOf } from '@/lib/core/paging';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { listEscalations } from '@/lib/escalations/list-escalations';
import { withdrawal } from '@/lib/escalations/move-schema';
import { countQueue } from '@/lib/escalations/queue/count-queue';
import { readEscalation } from '@/lib/escalations/read-escalation';
import * as schema from '@/lib/escalations/schema';
import { withdrawEscalation } from '@/lib/escalations/withdraw-escalation';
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
    description:
      'Unfinished statuses come by priority, then deadline. Any other list comes newest first.',
    query: schema.escalationQuery,
    response: pageOf(schema.escalationInList),
    operation: listEscalations,
  }),
  endpoint({
    route: 'GET /escalations/counts',
    summary: 'Count escalations, under the filters of the list',
    query: schema.queueFilters,
    response: schema.queueCounts,
    operation: countQueue,
  }),
  endpoint({
    route: 'GET /escalations/{id}',
    summary: 'Read an escalation, or wait until it is finished',
    query: schema.waitQuery,
    response: schema.escalation,
    operation: readEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/withdraw',
    summary: 'Withdraw an escalation that no longer needs a person',
    description: 'Its pending proposals are withdrawn with it.',
    body: withdrawal,
    response: schema.escalation,
    operation: withdrawEscalation,
  }),
] as const;
