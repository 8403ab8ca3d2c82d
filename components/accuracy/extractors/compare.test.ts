import { expect, test } from 'vitest';
import type { Rate } from '@/lib/stats/interval';
import { differenceOf, pickPair } from './compare';

const versions = ['v3', 'v2', null].map((extractor) => ({ extractor }));

test.each([
  [null, null, ['v3', 'v2']],
  ['v2', null, ['v2', null]],
  ['(unnamed)', null, [null, 'v3']],
  [null, '(unnamed)', ['v3', null]],
  [null, 'v3', ['v2', 'v3']],
  ['v2', 'v2', ['v2', null]],
  ['of another type', 'v2', ['v3', 'v2']],
])('comparing %s with %s shows %j', (extractor, against, shown) => {
  const pair = pickPair(versions, { extractor, against });
  expect(pair?.map((each) => each.extractor)).toEqual(shown);
});

test('one extractor is never compared with itself', () => {
  expect(pickPair([{ extractor: 'v1' }], { extractor: 'v1', against: 'v1' })).toBeNull();
});

function between(lower: number, upper: number): Rate {
  return { estimate: (lower + upper) / 2, lower, upper, labels: 100 };
}

test.each([
  [between(0.91, 0.99), 'higher'],
  [between(0.9, 0.99), 'overlap'],
  [between(0.5, 0.81), 'overlap'],
  [between(0.5, 0.79), 'lower'],
  [{ estimate: null, lower: 0, upper: 1, labels: 0 }, 'unknown'],
])('beside 80–90%%, %j is %s', (rate, difference) => {
  expect(differenceOf(rate, between(0.8, 0.9))).toBe(difference);
});
