import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseSubagentResult, subagentResultSchema } from './subagent-result';

const fee = { name: 'Late fee', value: '50.01', currency: 'USD', source: 'Ledger' };
const result = {
  facts: [fee],
  citations: [{ name: 'Ledger', excerpt: 'fee 50.01', url: null, date: '2026-03-01' }],
  relevance: 0.9,
};

test.each([
  { ...result, reasoning: 'First I thought…' },
  JSON.stringify(result),
  `\`\`\`json\n${JSON.stringify(result)}\n\`\`\`\n`,
])('keeps facts, citations and relevance alone (%#)', (output) => {
  expect(parseSubagentResult(output)).toEqual(result);
});

test.each([
  [{ ...result, citations: [] }, '/facts/0/source: No citation is named "Ledger"'],
  [
    { ...result, facts: [{ ...fee, value: 50.01 }] },
    '/facts/0/value: Give money as a decimal string',
  ],
  [{ ...result, relevance: 90 }, '/relevance'],
  ['I found a fee.', 'JSON'],
])('refuses what cannot be relied on (%#)', (output, message) => {
  expect(() => parseSubagentResult(output)).toThrow(message);
});

test('it can be a model’s output schema', () => {
  expect(z.toJSONSchema(subagentResultSchema).required).toEqual([
    'facts',
    'citations',
    'relevance',
  ]);
});
