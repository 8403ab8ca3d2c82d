import { z } from 'zod';
import { text } from '@/lib/core/fields';
import { currency, decimal } from '@/lib/core/money';
import { parseJson } from '@/lib/core/parse-json';
import { readArgument } from './read-argument';

const citation = z.object({
  name: text(500).describe('What facts call this source.'),
  url: text(2000).nullable().default(null),
  excerpt: text(10_000).describe('The words that the facts rest on, as they stand there.'),
  date: text(40)
    .nullable()
    .default(null)
    .describe('When it was published or collected, in ISO 8601. Null if it is undated.'),
});

const fact = z
  .object({
    name: text(200),
    value: z
      .union([z.string(), z.number(), z.boolean()])
      .describe('Exact. Money is a decimal string.'),
    currency: currency.nullable().default(null),
    source: text(500).describe('The name of its citation.'),
  })
  .refine(({ value, currency }) => !currency || decimal.safeParse(value).success, {
    path: ['value'],
    error: 'Give money as a decimal string, such as "740.00".',
  });

/** For a subagent's structured output. Its facts can be recorded on a case as they are. */
export const subagentResultSchema = z
  .object({
    facts: z.array(fact),
    citations: z.array(citation),
    relevance: z.number().min(0).max(1).describe('How far this bears on the task: 0 to 1.'),
  })
  .superRefine(({ facts, citations }, check) => {
    for (const [index, { source }] of facts.entries()) {
      if (citations.some(({ name }) => name === source)) continue;
      check.addIssue({
        code: 'custom',
        path: ['facts', index, 'source'],
        message: `No citation is named "${source}".`,
      });
    }
  });
export type SubagentResult = z.output<typeof subagentResultSchema>;

/** Takes an object or JSON text, and drops all else that it holds, such as reasoning. */
export function parseSubagentResult(output: unknown): SubagentResult {
  return readArgument(
    subagentResultSchema,
    typeof output === 'string' ? parseJson(unfenced(output)) : output,
  );
}

function unfenced(text: string): string {
  return /^```\w*\s(.*)```$/s.exec(text.trim())?.[1] ?? text;
}
