import { z } from 'zod';
import { seenVersion, text } from '@/lib/core/fields';
import { triggers } from '@/lib/core/triggers';

export const MAX_EXAMPLES = 30;

export const example = z
  .object({
    situation: text(2000),
    decision: z.enum(['escalate', 'resolve']),
    trigger: z.enum(triggers).nullable().default(null).describe('For `escalate` alone.'),
    reasoning: text(2000).describe('Why, and what the agent should do.'),
    escalationId: text(100)
      .nullable()
      .default(null)
      .describe('The finished escalation that it was made from.'),
  })
  .refine(({ decision, trigger }) => (decision === 'escalate') === (trigger !== null), {
    path: ['trigger'],
    error: 'An example that escalates names its trigger, and one that resolves has none.',
  });
export type Example = z.output<typeof example>;

const wording = z.object({
  guidance: z.array(text(2000)).max(50).describe('Rules beside the four triggers.'),
  examples: z.array(example).max(MAX_EXAMPLES),
});
export type CriteriaWording = z.output<typeof wording>;

export const criteriaChange = wording.extend({ version: seenVersion });
export type CriteriaChange = z.output<typeof criteriaChange>;

export const storedCriteria = wording.extend({
  version: z.int().describe('0 for the defaults, until someone edits them.'),
  changed: z.object({ by: z.string(), at: z.iso.datetime() }).nullable(),
});
export type StoredCriteria = z.output<typeof storedCriteria>;

export const criteria = storedCriteria.extend({
  prompt: z.string().describe('All of it as Markdown, for a system prompt.'),
});
export type Criteria = z.output<typeof criteria>;
