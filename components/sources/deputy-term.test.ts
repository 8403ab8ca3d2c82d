import { expect, test } from 'vitest';
import { describeTerm } from './deputy-term';

test.each([
  [null, null, ''],
  ['2027-03-01T00:00:00.000Z', '2027-04-01T00:00:00.000Z', 'from 2027-03-01 through 2027-03-31'],
  [null, '2027-04-01T09:30:00.000Z', 'through 2027-04-01'],
  ['2027-03-01', '2027-03-31', 'from 2027-03-01 through 2027-03-31'],
])('a term from %s until %s reads "%s"', (from, until, words) => {
  expect(describeTerm({ from, until })).toBe(words);
});
