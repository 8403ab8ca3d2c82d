import { expect, test } from 'vitest';
import { namePeriod, runsOf } from './periods';

test.each([
  ['2026-03-02T00:00:00Z', '2026-03-03T00:00:00Z', /^2 Mar$/],
  ['2026-03-02T00:00:00Z', '2026-03-09T00:00:00Z', /^2\s?–\s?8 Mar$/],
  ['2026-03-02T00:00:00Z', '2026-03-04T09:30:00Z', /^2\s?–\s?4 Mar$/],
])('the period from %s to %s is named by the days that it holds', (from, to, name) => {
  expect(namePeriod({ from, to })).toMatch(name);
});

test('a line does not bridge a gap', () => {
  const runs = runsOf([0, 1, 3, 5, 6].map((x) => ({ x })));
  expect(runs.map((run) => run.map(({ x }) => x))).toEqual([[0, 1], [3], [5, 6]]);
});
