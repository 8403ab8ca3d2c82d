import { z } from 'zod';
import { jsonObject } from '@/lib/core/json';
import { eventType } from '../event-type';

const readers = 'escalations.read';
const proposal = z.object({
  escalationId: z.string(),
  action: z.string(),
  operationId: z.string().nullable(),
  params: jsonObject,
});
const decided = proposal.extend({ reason: z.string().nullable() });

export const proposalEvents = {
  'proposal.created': eventType({
    readers,
    data: proposal,
    describe: ({ action }) => `proposed ${action}`,
  }),
  'proposal.first_approval_given': eventType({
    readers,
    data: decided.extend({ edited: z.boolean(), proposedParams: jsonObject }),
    describe: ({ action, edited }) =>
      `gave the first of two approvals to ${action}${edited ? ', as edited' : ''}`,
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
  'proposal.withdrawn': eventType({
    readers,
    data: decided,
    describe: ({ action }) => `withdrew ${action}`,
  }),
  'proposal.expired': eventType({
    readers,
    data: decided.extend({ wasApproved: z.boolean().optional() }),
    describe: ({ action, wasApproved }) =>
      wasApproved ? `ended an unused approval of ${action}` : `left ${action} undecided`,
  }),
};
