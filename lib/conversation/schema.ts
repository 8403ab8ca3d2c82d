import { z } from 'zod';
import { callerKey, instant, personRef, remark, text } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import { pageQuery } from '@/lib/core/paging';

const ending = z.object({ escalationId: z.string(), by: personRef, at: instant });

export const conversation = z
  .object({
    agentMaySpeak: z.boolean().describe('False while a person holds the conversation.'),
    heldBy: personRef.nullable(),
    escalationId: z.string().nullable().describe('The unfinished escalation, held or waiting.'),
    lastEnding: ending
      .extend({
        outcome: z.enum(['resolved', 'handed_back']),
        instructions: z.string().nullable(),
        answer: z.string().nullable().describe('What was decided where policy was silent.'),
      })
      .nullable()
      .describe('The last time that a person finished with the case.'),
    requestMet: ending
      .nullable()
      .describe('The customer asked for a person and got one: do not hand off again for that.'),
  })
  .meta({ id: 'Conversation' });
export type Conversation = z.output<typeof conversation>;

export const receivedMessages = conversation
  .pick({ agentMaySpeak: true })
  .extend({ added: z.int() });

export const newReply = z.object({ text: text(limits.writtenText) });
export type NewReply = z.output<typeof newReply>;

const replyStatus = z.enum(['pending', 'delivered', 'failed']);

export const reply = z
  .object({
    id: z.string(),
    case: z.string(),
    escalationId: z.string(),
    text: z.string(),
    author: personRef,
    status: replyStatus,
    failure: z.string().nullable(),
    createdAt: instant,
  })
  .meta({ id: 'Reply' });
export type Reply = z.output<typeof reply>;

export const replyQuery = pageQuery.extend({
  case: callerKey.optional(),
  status: replyStatus.optional(),
});
export type ReplyQuery = z.output<typeof replyQuery>;

export const delivery = z.object({
  status: replyStatus.exclude(['pending']),
  failure: remark(2000).describe('Why it failed, for the person who wrote it.'),
});
export type Delivery = z.output<typeof delivery>;
