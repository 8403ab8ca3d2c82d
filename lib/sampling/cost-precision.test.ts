import { expect, test } from 'vitest';
import { costPrecision } from './cost-precision';

// ±2 points at 95% takes 508 documents.
const cost = (given) =>
  costPrecision(0.04, {
    ...{ estimate: 0.95, labelled: 108, queued: 100, seconds: 90 },
    strata: [
      { documentsADay: 100, rate: 0.05 },
      { documentsADay: 50, rate: 0.1 },
    ],
    ...given,
  });

test('counts the labels, hours and days that are lacking', () => {
  expect(cost({})).toEqual({
    ...{ documents: 508, more: 400, hours: 10 },
    ...{ documentsADay: 150, days: 30, rate: 0.038 },
  });
});

test.each([
  ['enough is labelled', { labelled: 600 }, { more: 0, hours: 0, days: 0 }],
  ['enough is drawn', { queued: 400 }, { more: 400, days: 0 }],
  [
    'labels leave the window faster than they come',
    { strata: [{ documentsADay: 100, rate: 0.05 }] },
    { days: null, rate: 0.057 },
  ],
  ['the type is too rare', { strata: [{ documentsADay: 5, rate: 1 }] }, { days: null, rate: null }],
  ['nothing arrives', { strata: [] }, { days: null, rate: null }],
])('when %s', (_, given, expected) => {
  expect(cost(given)).toMatchObject(expected);
});
