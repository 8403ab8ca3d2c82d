import { z } from 'zod';
import { issue, ticket } from '@/lib/cases/details-schema';
import { attempt, fact, message } from '@/lib/cases/schema';
import { conversation, reply } from '@/lib/conversation/schema';
import { instant } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { waitingOffers } from '@/lib/documents/thresholds/schema';
import { escalationCounts } from '@/lib/escalations/count-escalations';
import { conflictCounts, evidence } from '@/lib/evidence/schema';
import { pause } from '@/lib/gate/action-schema';
import { hold, holdCounts } from '@/lib/holds/schema';
import { reviewCounts } from '@/lib/reviews/schema';
import { ailingSources } from '@/lib/sources/schema';

export const overview = z.object({
  escalations: escalationCounts.nullable(),
  holds: holdCounts.nullable(),
  pause: pause.nullable().describe('Of every action.'),
  notices: z.object({ mine: z.int() }).nullable().describe('Those not yet acknowledged.'),
  signatures: z
    .object({ mine: z.int() })
    .nullable()
    .describe('Records that the caller could sign.'),
  sources: ailingSources.nullable(),
  conflicts: conflictCounts.nullable(),
  reviews: reviewCounts.nullable(),
  alarms: z.object({ open: z.int() }).nullable(),
  offers: waitingOffers.nullable().describe('Certified thresholds that wait for a QA lead.'),
});
export type Overview = z.output<typeof overview>;

export const caseQuery = z.object({
  omit: z.enum(['messages']).optional().describe('Leaves `messages` empty, for a quick answer.'),
});

export const caseFile = z.object({
  key: z.string(),
  createdAt: instant,
  customer: jsonObject.nullable(),
  candidates: z.array(jsonObject).describe('The customers who match, until one is named.'),
  ticket: ticket.nullable(),
  rules: z.array(z.string()),
  issues: z.array(issue),
  conversation,
  replies: z.array(reply).describe('What people wrote to the customer from the desk.'),
  facts: z.array(fact),
  messages: z.array(message),
  messageCount: z.int(),
  attempts: z.array(attempt),
  ...evidence.shape,
  holds: z.array(hold).describe('The open ones.'),
});
export type CaseFile = z.output<typeof caseFile>;
