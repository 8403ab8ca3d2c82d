import { expect, it } from 'vitest';
import type { ClaimValue } from './compare';
import { type Comparable, measureOf, positionOf } from './disputes';
import { unitKey } from './units';

it.each([
  ['days', 'Day', true],
  ['usd', 'USD', true],
  ['business days', 'Business Days', true],
  ['business_day', 'business days', true],
  ['%', 'percent', true],
  ['Per cent', 'percent', true],
  ['kg', 'Kg', true],
  ['KG', 'kilograms', true],
  ['inches', 'inch', true],
  ['USD/Month', 'usd/month', true],
  ['%', 'percentage points', false],
  ['mg', 'Mg', false],
  ['$', 'USD', false],
  ['days', 'hours', false],
  ['days', 'business days', false],
  ['days', null, false],
  ['mW', 'MW', false],
  ['Mbps', 'MBps', false],
  ['ms', 'm', false],
])('units %j and %j are one: %s', (a, b, same) => {
  expect(unitKey(a) === unitKey(b)).toBe(same);
});

type Said = [value: ClaimValue, unit?: string];

function claim([value, unit]: Said): Comparable {
  const source = { publishedAt: null, collectedAt: null };
  return { topic: 't', statement: null, value, unit: unit ?? null, period: null, source };
}

function compare(a: Comparable, b: Comparable): string {
  if (measureOf(a) !== measureOf(b)) return 'are not compared';
  return positionOf(a) === positionOf(b) ? 'agree' : 'conflict';
}

it.each<[Said, Said, string]>([
  [['30 days'], [30, 'days'], 'agree'],
  [['30 days', 'days'], [30, 'Day'], 'agree'],
  [['$50'], ['$50.00'], 'agree'],
  [['$50', 'USD'], ['USD 50.00'], 'agree'],
  [['€5'], ['5 euros'], 'agree'],
  [['5%'], [5, 'percent'], 'agree'],
  [['30 days'], [14, 'days'], 'conflict'],
  [['3-5 business days'], ['7 Business Days'], 'conflict'],
  [['$1,000'], ['$900'], 'conflict'],
  [['3 March'], ['5 April'], 'conflict'],
  [['12 Main Street'], ['14 High Street'], 'conflict'],
  [['4B'], ['12A'], 'conflict'],
  [['30 days'], ['4 weeks'], 'are not compared'],
  [['$50'], ['€60'], 'are not compared'],
  [['5 mW'], ['5 MW'], 'are not compared'],
])('%j and %j %s', (a, b, outcome) => {
  expect(compare(claim(a), claim(b))).toBe(outcome);
});
