import { expect, test } from 'vitest';
import { readRetryAfter } from '../core/retry-after';
import { DAY, HOUR } from '../core/time';
import { pauseAfter } from './schedule';

test('the pauses grow, and end after eleven attempts in nearly three days', () => {
  const pauses = Array.from({ length: 10 }, (_, index) => pauseAfter(index + 1, 0, 0.5));
  expect(pauses).toEqual(pauses.toSorted((a, b) => a - b));
  expect(Math.round(pauses.reduce((a, b) => a + b) / HOUR)).toBe(66);
  expect(pauseAfter(11, 0, 0.5)).toBeNull();
});

test('a receiver can lengthen a pause, to a day', () => {
  expect([0, HOUR, 9 * DAY].map((askedFor) => pauseAfter(1, askedFor, 0.5))).toEqual([
    5000,
    HOUR,
    DAY,
  ]);
});

test.each([
  ['120', 120_000],
  ['Thu, 01 Jan 1970 00:01:00 GMT', 60_000],
  ['soon', 0],
  [null, 0],
])('Retry-After %s', (header, wait) => {
  expect(readRetryAfter(header, new Date(0))).toBe(wait);
});
