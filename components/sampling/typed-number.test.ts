import { expect, test } from 'vitest';
import { scaled, typedCount, typedNumber } from './typed-number';

test.each([
  ['2.5', 2.5],
  [' 2,5 % ', 2.5],
  ['.5', 0.5],
  ['10', 10],
  ['', NaN],
  ['-1', NaN],
  ['1.2.3', NaN],
])('%j is typed for the number %d', (text, number) => {
  expect(typedNumber(text)).toBe(number);
});

test.each([
  ['300', 300],
  ['1,000', 1000],
  ['1.000', 1000],
  ['10 000', 10_000],
  ['1.5', NaN],
  ['', NaN],
])('%j is typed for the count %d', (text, count) => {
  expect(typedCount(text)).toBe(count);
});

test('a share comes back from a percentage as it was', () => {
  expect([scaled(0.07, 100), scaled(0.7, 0.01)]).toEqual([7, 0.007]);
});
