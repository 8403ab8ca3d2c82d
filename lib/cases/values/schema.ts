import { z } from 'zod';

export const exactValue = z
  .object({
    kind: z.enum(['identifier', 'amount', 'date']),
    label: z.string(),
    value: z.string().describe('As the tool wrote it.'),
    decimal: z.string().nullable().describe('An amount without its sign of currency or grouping.'),
    currency: z.string().nullable().describe('Only where the tool named one beyond doubt.'),
    of: z.string().nullable().describe('The identifier of the record that it belongs to.'),
    tool: z.string().nullable(),
    messageId: z.string().describe('The latest message that has it.'),
    failed: z.boolean().describe('It comes from the result of a call that failed.'),
    changed: z.boolean().describe('A later result has another value in its place.'),
  })
  .meta({ id: 'ExactValue' });
export type ExactValue = z.output<typeof exactValue>;

export const exactValues = z.object({
  leading: z.array(exactValue).describe('The few that bear on the matter.'),
  others: z.array(exactValue).describe('Newest result first.'),
  complete: z.boolean().describe('False if values from older results are left out.'),
});
export type ExactValues = z.output<typeof exactValues>;

/** In one summary or proposal. It bounds the work for one that is a whole table. */
export const MOST_CHECKED = 200;

export const checkedValue = z
  .object({
    kind: z.enum(['identifier', 'amount']),
    text: z.string(),
    start: z.int().describe('Where it begins in the summary or parameter, in UTF-16 units.'),
    found: z.boolean().describe('It is in a fact, a customer message or a tool result.'),
    seenIn: z
      .enum(['fact', 'customer', 'tool', 'instructions', 'agent'])
      .nullable()
      .describe('Where it was seen. The last two do not count as found.'),
    messageId: z.string().nullable(),
    tool: z.string().nullable().describe('The tool in whose result it was seen, if it has a name.'),
    onlyInError: z.boolean().describe('It was found only in the result of a call that failed.'),
    unitInDoubt: z
      .boolean()
      .describe('It was found only as a number that may or may not count cents.'),
  })
  .meta({ id: 'CheckedValue' });
export type CheckedValue = z.output<typeof checkedValue>;

export const summaryCheck = z.object({
  summaries: z.array(z.object({ summary: z.string(), values: z.array(checkedValue) })),
  proposals: z.array(
    z.object({
      id: z.string(),
      values: z.array(checkedValue.extend({ param: z.string() })),
    }),
  ),
});
export type SummaryCheck = z.output<typeof summaryCheck>;
