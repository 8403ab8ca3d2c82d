import { pageOf, pageQuery } from '@/lib/core/paging';
import { claimEscalation } from '@/lib/escalations/claim-escalation';
import { handOverShift } from '@/lib/escalations/hand-over-shift';
import * as schema from '@/lib/escalations/move-schema';
import { releaseEscalation } from '@/lib/escalations/release-escalation';
import { reopenEscalation } from '@/lib/escalations/reopen-escalation';
import { resolveEscalation } from '@/lib/escalations/resolve-escalation';
import { escalation, resolution } from '@/lib/escalations/schema';
import { snoozeEscalation } from '@/lib/escalations/snooze-escalation';
import { listSupervisors } from '@/lib/escalations/supervisors';
import { takeOverEscalation } from '@/lib/escalations/take-over-escalation';
import { transferEscalation } from '@/lib/escalations/transfer-escalation';
import { endpoint } from '../endpoint';

/** What a supervisor does with an escalation. */
export const moveEndpoints = [
  endpoint({
    route: 'POST /escalations/{id}/claim',
    summary: 'Claim an escalation, or wake a snoozed one',
    description: 'If someone else has it, the 409 names them in `holder`.',
    response: escalation,
    operation: claimEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/release',
    summary: 'Put a claimed escalation back in the queue',
    response: escalation,
    operation: releaseEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/resolve',
    summary: 'Resolve an escalation, or hand it back to the agent',
    description: 'Its proposals that are still pending expire.',
    body: resolution,
    response: escalation,
    operation: resolveEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/take-over',
    summary: 'Take an escalation from the person who holds it',
    body: schema.takeOver,
    response: escalation,
    operation: takeOverEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/transfer',
    summary: 'Give an escalation to a colleague or a team',
    body: schema.transfer,
    response: escalation,
    operation: transferEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/snooze',
    summary: 'Put an escalation aside until a time, or until the customer writes',
    body: schema.snooze,
    response: escalation,
    operation: snoozeEscalation,
  }),
  endpoint({
    route: 'POST /escalations/{id}/reopen',
    summary: 'Reopen a finished escalation, and hold it',
    response: escalation,
    operation: reopenEscalation,
  }),
  endpoint({
    route: 'POST /shift/hand-over',
    summary: 'End a shift, and give away every escalation that one holds',
    body: schema.handOver,
    response: schema.handedOver,
    operation: handOverShift,
  }),
  endpoint({
    route: 'GET /supervisors',
    summary: 'List the people to whom an escalation can be given',
    query: pageQuery,
    response: pageOf(schema.supervisor),
    operation: listSupervisors,
  }),
] as const;
