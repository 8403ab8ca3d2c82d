import { expect, test } from 'vitest';
import { printEstimate, printRate, printShare } from './print-rate';

test.each([
  [0, '0.0%'],
  [1e-9, '0.01%'],
  [0.0003, '0.03%'],
  [0.0006, '0.1%'],
  [0.7684, '76.8%'],
  [0.9994, '99.9%'],
  [0.9997, '99.97%'],
  [1 - 1e-9, '99.99%'],
  [1, '100%'],
])('%s is printed as %s', (share, printed) => {
  expect(printShare(share)).toBe(printed);
});

test.each([
  [null, 0, 'No labels'],
  [1, 1, 'Too few labels'],
  [0.5, 29, 'Too few labels'],
  [0.5, 30, '50.0%'],
])('an estimate of %s from %i labels reads "%s"', (estimate, labels, printed) => {
  expect(printEstimate({ estimate, lower: 0, upper: 1, labels })).toBe(printed);
});

test('a rate with too few labels keeps its interval and count', () => {
  expect(printRate({ estimate: 1, lower: 0.025, upper: 1, labels: 1 })).toBe(
    'too few labels (interval 2.5–100%, 1 label)',
  );
});
