import { z } from 'zod';
import { candidates, newIssues, newTicket } from '@/lib/cases/details-schema';
import { newAttempt, newFact, newMessage } from '@/lib/cases/schema';
import {
  instant,
  keyOrInteger,
  personRef,
  remark,
  seenVersion,
  tag,
  text,
  waitSeconds,
} from '@/lib/core/fields';
import { jsonObject, jsonValue } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { mark } from '@/lib/core/mark';
import { money } from '@/lib/core/money';
import { priority } from '@/lib/teams/schema';
import { newProposal, proposal } from './proposal-schema';
import { statuses, triggers } from './words';

export * from './proposal-schema';
export * from './queue/schema';

export const trigger = z.enum(
  triggers,
  `The four triggers are ${triggers.join(', ')}. ` +
    "Sentiment, a model's own confidence and mere difficulty are not triggers.",
);
export const status = z.enum(statuses);

const words = remark(100_000);

const required = {
  case: keyOrInteger,
  trigger,
};

export const handoffEnvelope = z.looseObject(required);
export type HandoffEnvelope = z.output<typeof handoffEnvelope>;

export const newEscalation = z.object({
  ...required,
  title: text(200).optional().describe('A few words for the queue.'),
  summary: words,
  tags: z.array(tag).max(limits.tagsPerEscalation).optional().describe('For routing and filters.'),
  customer: jsonObject.optional().describe('An id, a name and whatever else identifies them.'),
  candidates: candidates.optional(),
  ticket: z
    .preprocess((given) => (typeof given === 'string' ? { url: given } : given), newTicket)
    .optional()
    .describe('The case’s helpdesk ticket. Its address alone will also do.'),
  issues: newIssues.shape.items.optional(),
  transcript: z.array(newMessage).max(limits.messagesPerTranscript).optional(),
  facts: z.array(newFact).max(limits.itemsPerRequest).optional(),
  attempts: z.array(newAttempt).max(limits.itemsPerRequest).optional(),
  proposal: newProposal.optional(),
});

const warning = z.object({ pointer: z.string(), detail: z.string() });
const unreadPart = warning.extend({ value: jsonValue });
export type UnreadPart = z.output<typeof unreadPart>;

const agentMaySpeak = z.boolean().describe('False while a person holds the conversation.');

export const createdEscalation = z.object({
  id: z.string(),
  case: z.string(),
  status,
  url: z.string(),
  agentMaySpeak,
  joined: z.boolean().describe('Whether it joined an unfinished escalation.'),
  proposal: z.object({ id: z.string() }).optional(),
  warnings: z.array(warning),
});

const handoff = z.object({
  trigger,
  summary: z.string().nullable(),
  agentName: z.string(),
  unread: z.array(unreadPart).describe('The parts of the request that could not be read.'),
  createdAt: instant,
});
export type Handoff = z.output<typeof handoff>;

export const escalationInList = z
  .object({
    id: z.string(),
    case: z.string(),
    url: z.string(),
    trigger,
    status,
    version: z.int(),
    title: z.string().nullable(),
    summary: z.string().nullable(),
    customer: jsonObject.nullable(),
    candidates: z.int().describe('How many customers match, where none is known to be the one.'),
    tags: z.array(z.string()),
    priority,
    team: z.object({ id: z.string(), key: z.string(), name: z.string() }).nullable(),
    stakes: money.nullable().describe('The amount and currency of its foremost proposal.'),
    proposals: z.array(proposal),
    holder: personRef.nullable().describe('Who holds it, or who finished it.'),
    agentMaySpeak,
    bounces: z.int().describe('How many times running the case has come back after a hand-back.'),
    climbedTo: personRef.nullable().describe('Null after a climb means every supervisor.'),
    outcome: z.enum(['resolved', 'handed_back']).nullable(),
    note: z.string().nullable().describe('What the person tells the agent at the end.'),
    answer: z.string().nullable().describe('What was decided where policy was silent.'),
    markedUnnecessary: mark.nullable(),
    withdrawalReason: z.string().nullable(),
    createdAt: instant,
    waitingSince: instant.describe('Its arrival, or when it last woke or was reopened.'),
    dueAt: instant,
    climbedAt: instant.nullable(),
    snoozedUntil: instant.nullable(),
    customerWroteAt: instant.nullable().describe('Null again once a person replies, or it ends.'),
    replyFailedAt: instant.nullable().describe('Null again once a person replies, or it ends.'),
    claimedAt: instant.nullable(),
    finishedAt: instant.nullable(),
  })
  .meta({ id: 'EscalationInList' });
export type EscalationInList = z.output<typeof escalationInList>;

export const escalation = escalationInList
  .extend({
    handoffs: z.array(handoff),
    bouncedFrom: z
      .object({
        id: z.string(),
        holder: personRef.nullable(),
        note: z.string().nullable(),
        finishedAt: instant.nullable(),
      })
      .nullable()
      .describe('The escalation that was handed back before this one.'),
  })
  .meta({ id: 'Escalation' });
export type Escalation = z.output<typeof escalation>;

export const waitQuery = z.object({ wait: waitSeconds });

export const resolution = z.object({
  outcome: z.enum(['resolved', 'handed_back']),
  note: words.describe('For the agent: after a hand-back, its instructions.'),
  answer: words.optional().describe('For a policy gap. Without it, the note is the answer.'),
  version: seenVersion,
});
export type Resolution = z.output<typeof resolution>;
