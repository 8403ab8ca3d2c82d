import { expect, test } from 'vitest';
import { buildReport, type TypeEvidence } from './build-report';
import type { Labels } from './estimate';

/** Documents of one value each, all sampled. */
function type(documentType: string, ...groups: [number, Partial<Labels>][]): TypeEvidence {
  const labels = groups.flatMap(([documents, given]) =>
    ['', 'total'].map((segment) => ({
      ...{ right: 0, wrong: 0, unknown: 0, missed: 0, invented: 0, day: 0 },
      ...{ accepted: false, counted: true, reviewed: true, overdue: false },
      ...{ documents, weightSum: documents, weightSquares: documents, weightMax: 1 },
      ...given,
      segment,
    })),
  );
  return { documentType, extractor: '', labels, arrivals: [] };
}

test('a type that is behind on its samples keeps its share of the whole', () => {
  const { overall } = buildReport('production', [
    type('done', [100, { right: 1 }]),
    type('behind', [10, { wrong: 1 }], [90, { unknown: 1, counted: false, reviewed: false }]),
  ]);
  expect(overall).toMatchObject({ estimate: expect.closeTo(0.5), labels: 110 });
});

test('a day that is behind keeps its share too, and is unknown until it is reached', () => {
  const waiting = { unknown: 1, counted: false, reviewed: false };
  const overallOf = (...today: [number, Partial<Labels>][]) =>
    buildReport('production', [type('bill', [100, { right: 1, day: 1 }], ...today)]).overall;

  expect(overallOf([10, { wrong: 1 }], [90, waiting]).estimate).toBeCloseTo(0.5);
  expect(overallOf([100, waiting])).toMatchObject({ estimate: 1, labels: 100 });
  expect(overallOf([100, waiting]).lower).toBeLessThan(0.5);
});

test('a type with nothing counted widens the interval both ways', () => {
  const { overall } = buildReport('production', [
    type('done', [50, { right: 1 }], [50, { wrong: 1 }]),
    type('waiting', [100, { wrong: 1, counted: false }]),
  ]);
  expect(overall).toMatchObject({ estimate: 0.5, labels: 100 });
  expect(overall.lower).toBeLessThan(0.25);
  expect(overall.upper).toBeGreaterThan(0.75);
});

test('escape is the error among accepted documents alone', () => {
  const { escape } = buildReport('production', [
    type(
      'mixed',
      [9, { right: 1, accepted: true }],
      [1, { wrong: 1, accepted: true }],
      [50, { wrong: 1 }],
    ),
  ]);
  expect(escape).toMatchObject({ estimate: 0.1, labels: 10 });
});

test('only the unknown values of accepted documents widen escape', () => {
  const report = buildReport('production', [
    type('mixed', [9, { right: 1 }], [2, { unknown: 1, accepted: true }], [3, { unknown: 1 }]),
  ]);
  expect(report).toMatchObject({ unknown: 5, escapeUnknown: 2 });
});

test('of two segments with one estimate, the less certain is the worst', () => {
  const { worst } = buildReport('validation', [
    type('many', [100, { right: 1 }]),
    type('few', [3, { right: 1 }]),
    type('none', [3, { unknown: 1 }]),
  ]);
  expect(worst?.documentType).toBe('few');
});
