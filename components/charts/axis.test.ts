import fc from 'fast-check';
import { expect, test } from 'vitest';
import { along, shareAxis } from './axis';

test.each([
  [[0.299, 1], '20% 40% 60% 80% 100%'],
  [[0.962, 0.991], '96% 97% 98% 99% 100%'],
  [[0, 0.0031], '0% 0.1% 0.2% 0.3% 0.4%'],
  [[], '0% 20% 40% 60% 80% 100%'],
  [[1], '0% 20% 40% 60% 80% 100%'],
])('the axis for %j has the ticks %s', (shares, ticks) => {
  expect(shareAxis(shares).ticks.map(({ label }) => label)).toEqual(ticks.split(' '));
});

test('an axis holds its shares, and stays between 0 and 100%', () => {
  const shares = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 1 });
  const property = fc.property(shares, fc.integer({ min: 2, max: 6 }), (given, spans) => {
    const { min, max, ticks } = shareAxis(given, spans);
    expect(ticks.length).toBeLessThanOrEqual(spans + 1);
    expect(min).toBeGreaterThanOrEqual(0);
    expect(max).toBeLessThanOrEqual(1);
    expect(given.filter((share) => share < min - 1e-12 || share > max + 1e-12)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('a value beyond an end is drawn on that end', () => {
  const axis = { min: 2, max: 4, ticks: [] };
  expect([1, 3, 9].map((value) => along(axis, value))).toEqual([0, 50, 100]);
});
