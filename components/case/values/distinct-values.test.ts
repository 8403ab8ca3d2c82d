import { expect, it } from 'vitest';
import { distinctValues } from './distinct-values';

const missing = { kind: 'amount', start: 0, found: false, seenIn: null, messageId: null } as const;

it.each([
  ['$90.00 90.00 $90.00', '$90.00'],
  ['1200.00 $1,200', '$1,200'],
  ['$90.00 €90.00 90.01', '$90.00 €90.00 90.01'],
  ['$2k 2', '$2k 2'],
])('lists %s as %s', (given, listed) => {
  const values = distinctValues(given.split(' ').map((text) => ({ ...missing, text })));
  expect(values.map(({ text }) => text)).toEqual(listed.split(' '));
});
