import { expect, it } from 'vitest';
import { describeFound } from './describe-found';

it('does not vouch for an amount whose unit is in doubt', () => {
  const found = { start: 0, found: true, seenIn: 'tool', messageId: 'msg_1' } as const;

  expect(
    describeFound([
      { ...found, kind: 'amount', text: '$74,000', unitInDoubt: true },
      { ...found, kind: 'identifier', text: 'A-1001', unitInDoubt: false },
    ]),
  ).toBe(
    'Check the unit of $74,000: the tool does not say whether it counts in cents. A-1001 is in the tool results.',
  );
});

it.each([
  [['calculate', 'calculate'], 'the result of calculate'],
  [['get_order', 'calculate'], 'the results of get_order and calculate'],
  [['get_order', null], 'the results of get_order and an unnamed tool'],
])('names the tools %j', (tools, words) => {
  const values = tools.map((tool, n) => ({ text: `$${n}`, found: true, seenIn: 'tool', tool }));
  expect(describeFound(values)).toBe(`$0 and $1 are in ${words}.`);
});
