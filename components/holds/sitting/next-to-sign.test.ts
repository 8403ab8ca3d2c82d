import { expect, it } from 'vitest';
import { nextToSign } from './next-to-sign';

const place = (name: string) => ({ source: 'ledger', case: name[0] ?? '', scope: name });

it.each([
  [['1A', '2A', '1B'], '1A', '1B'],
  [['1A', '1B', '1C'], '1B', '1C'],
  [['1A', '1B', '2A'], '1B', '1A'],
  [['1A', '2A', '3A'], '2A', '3A'],
  [['2A', '1B'], '1A', '1B'],
  [['1A'], '1A', undefined],
])('in %j, follows %s with %s', (waiting, signed, next) => {
  expect(nextToSign(waiting.map(place), place(signed))?.scope).toBe(next);
});
