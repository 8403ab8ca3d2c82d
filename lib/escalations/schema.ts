import { z } from 'zod';
import { candidates, newIssues } from '@/lib/cases/details-schema';
import { extra, newAttempt, newFact, newMessage } from '@/lib/cases/schema';
import {
  callerKey,
  instant,
  keyOrInteger,
  remark,
  seenVersion,
  text,
  waitSeconds,
} from '@/lib/core/fields';
import { jsonObject, jsonValue } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { money } from '@/lib/core/money';
import { pageQuery } from '@/lib/core/paging';
import { statuses, triggers } from './words';

const trigger = z.enum(
  triggers,
  `The four triggers are ${triggers.join(', ')}. ` +
    "Sentiment, a model's own confidence and mere difficulty are not triggers.",
);
const status = z.enum(statuses);

const words = remark(100_000);

export const newProposal = z.looseObject({
  action: callerKey,
  operationId: callerKey.nullish(),
  params: jsonObject.default({}),
});
export type NewProposal = z.output<typeof newProposal>;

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
  customer: jsonObject.optional().describe('An id, a name and whatever else identifies them.'),
  candidates: candidates.optional(),
  issues: newIssues.shape.items.optional(),
  transcript: z.array(newMessage).max(limits.messagesPerTranscript).optional(),
  facts: z.array(newFact).max(limits.itemsPerRequest).optional(),
  attempts: z.array(newAttempt).max(limits.itemsPerRequest).optional(),
  proposal: newProposal.optional(),
});

const warning = z.object({ pointer: z.string(), detail: z.string() });
const unreadPart = warning.extend({ value: jsonValue });
export type UnreadPart = z.output<typeof unreadPart>;

export const createdEscalation = z.object({
  id: z.string(),
  case: z.string(),
  status,
  url: z.string(),
  joined: z.boolean().describe('Whether it joined an unfinished escalation.'),
  proposal: z.object({ id: z.string() }).optional(),
  warnings: z.array(warning),
});

const personName = z.object({ id: z.string(), name: z.string(), email: z.string() });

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
    decidedBy: personName.nullable(),
    createdAt: instant,
    decidedAt: instant.nullable(),
  })
  .meta({ id: 'Proposal' });
export type Proposal = z.output<typeof proposal>;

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
    stakes: money.nullable().describe('The amount and currency of its foremost proposal.'),
    proposals: z.array(proposal),
    holder: personName.nullable().describe('Who holds it, or who finished it.'),
    outcome: z.enum(['resolved', 'handed_back']).nullable(),
    note: z.string().nullable().describe('What the person tells the agent at the end.'),
    createdAt: instant,
    dueAt: instant,
    claimedAt: instant.nullable(),
    finishedAt: instant.nullable(),
  })
  .meta({ id: 'EscalationInList' });
export type EscalationInList = z.output<typeof escalationInList>;

export const escalation = escalationInList
  .extend({ handoffs: z.array(handoff) })
  .meta({ id: 'Escalation' });
export type Escalation = z.output<typeof escalation>;

export const escalationQuery = pageQuery.extend({
  status: z
    .string()
    .transform((given) => given.split(','))
    .pipe(z.array(status))
    .optional()
    .describe('One status, or several with commas between.'),
  case: callerKey.optional(),
  holder: z.literal('me').optional(),
});
export type EscalationQuery = z.output<typeof escalationQuery>;

export const waitQuery = z.object({ wait: waitSeconds });

export const resolution = z.object({
  outcome: z.enum(['resolved', 'handed_back']),
  note: words,
  version: seenVersion,
});
export type Resolution = z.output<typeof resolution>;

export const decision = z.object({
  decision: z.enum(['approve', 'edit', 'reject']),
  params: jsonObject.nullish().describe('For an edit: all the parameters, as they should stand.'),
  reason: words,
  version: seenVersion,
});
export type Decision = z.output<typeof decision>;
