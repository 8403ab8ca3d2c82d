import { z } from 'zod';
import { instant, personName, tag, text } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import { pageQuery } from '@/lib/core/paging';

export const policyGap = z
  .object({
    id: z.string().describe('The id of its escalation.'),
    case: z.string(),
    tags: z.array(z.string()),
    status: z
      .enum(['waiting', 'finished', 'withdrawn'])
      .describe('Whether a supervisor has dealt with it.'),
    questions: z
      .array(z.object({ title: z.string().nullable(), summary: z.string().nullable() }))
      .describe('What the agent said in each handoff with this trigger.'),
    askedAt: instant,
    answer: z.string().nullable(),
    answeredBy: personName.nullable(),
    answeredAt: instant.nullable(),
    coverage: z
      .object({ reference: z.string(), by: personName, at: instant })
      .nullable()
      .describe('The policy that now covers it.'),
  })
  .meta({ id: 'PolicyGap' });
export type PolicyGap = z.output<typeof policyGap>;

export const gapQuery = pageQuery.extend({
  covered: z.stringbool().optional(),
  tag: tag.optional(),
  q: text(200).optional().describe('Text in the question, answer, case key or reference.'),
});
export type GapQuery = z.output<typeof gapQuery>;

export const gapCounts = z.object({
  uncovered: z.int(),
  covered: z.int(),
  tags: z
    .array(z.object({ tag: z.string(), uncovered: z.int() }))
    .describe('The twenty tags with the most uncovered gaps.'),
});
export type GapCounts = z.output<typeof gapCounts>;

export const gapSelection = z.object({ ids: z.array(text(200)).min(1).max(limits.pageSize) });
export type GapSelection = z.output<typeof gapSelection>;

export const newCoverage = gapSelection.extend({
  reference: text(500).describe('Where the policy is written, such as a section or an address.'),
});
export type NewCoverage = z.output<typeof newCoverage>;

export const changedGaps = z.object({ items: z.array(policyGap) });
