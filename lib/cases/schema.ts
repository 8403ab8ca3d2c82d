import { z } from 'zod';
import { instant, instantInput, text } from '@/lib/core/fields';
import { type JsonObject, jsonObject, jsonValue } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { currency, decimal } from '@/lib/core/money';

export const extra = jsonObject.describe('Whatever other members it was sent with.');

export const factKind = z.enum(['money', 'date', 'identifier', 'status', 'text', 'promise']);
const factValue = z.union(
  [z.string().max(10_000), z.number(), z.boolean()],
  'A fact has one exact value: a string, a number, true or false.',
);

export const newFact = z
  .looseObject({
    name: text(200),
    value: factValue,
    currency: currency.nullish().describe('Makes it money. The value is then a decimal string.'),
    kind: factKind.nullish(),
    source: text(500).nullish(),
    issue: text(200).nullish().describe('The matter that it belongs to, in a case with several.'),
    observedAt: instantInput.nullish(),
  })
  .superRefine((fact, check) => {
    if (fact.kind === 'money' && !fact.currency) {
      check.addIssue({ code: 'custom', path: ['currency'], message: 'Money needs a currency.' });
    }
    const message = fact.currency && decimal.safeParse(fact.value).error?.issues[0]?.message;
    if (message) check.addIssue({ code: 'custom', path: ['value'], message });
  })
  .meta({ id: 'NewFact' });
export type NewFact = z.output<typeof newFact>;

export const author = z.object({ kind: z.enum(['person', 'key', 'system']), name: z.string() });

const factVersion = z.object({
  version: z.int(),
  kind: factKind,
  value: factValue,
  currency: z.string().nullable(),
  source: z.string().nullable(),
  extra,
  observedAt: instant,
  messageId: z.string().nullable().describe('The message that it was pinned from.'),
  author,
  applied: z.boolean().describe("False for an agent's word on a fact that a person had set."),
});
export type FactVersion = z.output<typeof factVersion>;

export const fact = z
  .object({
    id: z.string(),
    name: z.string(),
    issue: z.string().nullable(),
    ...factVersion.shape,
    version: z.int().describe('Every entry raises it, a disputed one too.'),
    disputed: factVersion.nullable().describe("An agent's value that differs from a person's."),
    earlier: z.array(factVersion).describe('Every other entry, newest first.'),
  })
  .meta({ id: 'Fact' });
export type Fact = z.output<typeof fact>;

const attemptOutcome = z.enum(['ok', 'empty', 'partial', 'failed']);

export const newAttempt = z
  .looseObject({
    outcome: attemptOutcome,
    query: jsonValue.optional(),
    failure: text(2000).nullish().describe('How it failed, such as "timeout".'),
    result: jsonValue.optional().describe('What was found, in whole or in part.'),
    alternatives: z.array(text(2000)).max(50).nullish().describe('What could be tried instead.'),
  })
  .meta({ id: 'NewAttempt' });
export type NewAttempt = z.output<typeof newAttempt>;

export const attempt = z
  .object({
    id: z.string(),
    outcome: attemptOutcome,
    query: jsonValue,
    failure: z.string().nullable(),
    result: jsonValue,
    alternatives: z.array(z.string()),
    extra,
    recordedAt: instant,
  })
  .meta({ id: 'Attempt' });
export type Attempt = z.output<typeof attempt>;

export const newMessage = jsonObject.describe('One message, as the agent framework has it.');

const citation = z.object({
  title: z.string().nullable(),
  source: z.string().nullable(),
  quote: z.string().nullable(),
});
export type Citation = z.output<typeof citation>;

const part = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('text'),
    text: z.string(),
    refusal: z.literal(true).optional().describe('The model declined to answer.'),
    citations: z.array(citation).optional(),
  }),
  z.object({
    type: z.literal('tool_call'),
    callId: z.string().nullable(),
    name: z.string(),
    arguments: jsonValue,
    ref: z.int().describe('Unique in the transcript, which callId need not be.'),
  }),
  z.object({
    type: z.literal('tool_result'),
    callId: z.string().nullable(),
    name: z.string().nullable(),
    content: z.string(),
    outcome: z.enum(['ok', 'empty', 'failed']),
    answers: z.int().nullable().describe('The ref of its call.'),
    attachments: z.array(jsonObject).optional().describe('Images and files, as they were sent.'),
  }),
  z.object({ type: z.literal('other'), kind: z.string(), value: jsonValue }),
]);
export type Part = z.output<typeof part>;

export const message = z
  .object({
    id: z.string(),
    role: z.enum(['system', 'user', 'assistant', 'tool', 'other']),
    parts: z.array(part),
    raw: jsonObject.describe('As it was sent.'),
    recordedAt: instant.describe('When it reached Holdpoint.'),
  })
  .meta({ id: 'Message' });
export type Message = z.output<typeof message>;

export const newFacts = z.object({ items: z.array(newFact).max(limits.itemsPerRequest) });
export const newAttempts = z.object({ items: z.array(newAttempt).max(limits.itemsPerRequest) });
export const newMessages = z.object({
  // One too many is enough for the operation to refuse, and spares checking millions.
  items: z.preprocess(
    (items: JsonObject[]) =>
      Array.isArray(items) ? items.slice(0, limits.messagesPerTranscript + 1) : items,
    z.array(newMessage),
  ),
});

export const added = z.object({ added: z.int() });

export const addedFacts = added.extend({
  warnings: z
    .array(z.object({ pointer: z.string(), detail: z.string() }))
    .optional()
    .describe('Present when a value was kept as disputed, because a person has set another.'),
});
