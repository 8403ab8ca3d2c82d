import { z } from 'zod';
import { jsonObject } from '@/lib/core/json';
import { humanize } from '@/lib/core/words';
import { eventType } from '../event-type';

const readers = 'escalations.read';
const handoff = z.object({ trigger: z.string(), summary: z.string().nullable() });
const ending = z.object({ note: z.string().nullable() });
const proposal = z.object({
  escalationId: z.string(),
  action: z.string(),
  operationId: z.string().nullable(),
  params: jsonObject,
});
const decided = proposal.extend({ reason: z.string().nullable() });

export const escalationEvents = {
  'escalation.created': eventType({
    readers,
    data: handoff,
    describe: ({ trigger }) => `escalated: ${humanize(trigger).toLowerCase()}`,
  }),
  'escalation.joined': eventType({
    readers,
    data: handoff,
    describe: ({ trigger }) => `escalated again: ${humanize(trigger).toLowerCase()}`,
  }),
  'escalation.claimed': eventType({
    readers,
    data: z.object({}),
    describe: () => 'claimed the escalation',
  }),
  'escalation.released': eventType({
    readers,
    data: z.object({}),
    describe: () => 'put the escalation back in the queue',
  }),
  'escalation.resolved': eventType({
    readers,
    data: ending,
    describe: () => 'resolved the escalation',
  }),
  'escalation.handed_back': eventType({
    readers,
    data: ending,
    describe: () => 'handed the escalation back to the agent',
  }),
  'proposal.created': eventType({
    readers,
    data: proposal,
    describe: ({ action }) => `proposed ${action}`,
  }),
  'proposal.approved': eventType({
    readers,
    data: decided.extend({ edited: z.boolean(), proposedParams: jsonObject }),
    describe: ({ action, edited }) => `${edited ? 'edited and approved' : 'approved'} ${action}`,
  }),
  'proposal.rejected': eventType({
    readers,
    data: decided,
    describe: ({ action }) => `rejected ${action}`,
  }),
  'proposal.expired': eventType({
    readers,
    data: decided,
    describe: ({ action }) => `left ${action} undecided`,
  }),
};
