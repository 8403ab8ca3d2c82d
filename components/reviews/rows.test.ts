import { expect, test } from 'vitest';
import { draftFields, verdictOn } from './draft';
import { layOutRows, lineAway, nextOpen } from './rows';

const field = (name, confidence = 0.99, threshold = 0.9) => ({
  name,
  value: '1',
  confidence,
  threshold,
  verdict: null,
});

function rowsOf(fields, reasons, verdicts = [], faults = null) {
  const draft = { version: 1, verdicts, focus: null, typed: null };
  return layOutRows(draftFields(fields, verdicts), { reasons, faults }, draft).rows;
}

const stops = (...given) =>
  rowsOf(...given).flatMap(({ name, needsLook }) => (needsLook ? name : []));
const mixed = [
  field('sure'),
  field('low', 0.5),
  field('exact', 0.9),
  field('blank', null),
  field('free', 0.99, null),
];

test.each([
  ['those without a threshold that they meet', mixed, [], ['low', 'blank', 'free']],
  [
    'those of a failed check, whatever their confidence',
    mixed.slice(0, 3),
    [{ code: 'failed_check', fields: ['sure'] }],
    ['sure', 'low'],
  ],
  ['all under a flag', mixed.slice(0, 2), [{ code: 'flagged' }], ['sure', 'low']],
  [
    'all where the reason names none of them',
    [field('a'), field('b')],
    [{ code: 'missing_field', fields: ['c'] }],
    ['a', 'b'],
  ],
  ['all of a sample', [field('a'), field('b')], undefined, ['a', 'b']],
])('Enter stops at %s', (_name, fields, reasons, expected) => {
  expect(stops(fields, reasons)).toEqual(expected);
});

test('the focus starts on the first open field, and goes round to those left behind', () => {
  const rows = rowsOf(mixed, [], [{ name: 'blank', verdict: 'correct' }]);
  const [, low, , , free] = rows;

  expect(rows.filter(({ focused }) => focused)).toEqual([low]);
  expect(nextOpen(rows, 'low')).toBe(free);
  expect(nextOpen(rows, 'free')).toBe(low);
});

test('a line down keeps the column, and leaves the table at its end', () => {
  const names = ['top', 'x[1].a', 'x[1].b', 'x[10].a', 'x[10].b', 'x[11].a', 'end'];
  const rows = rowsOf(
    names.map((name) => field(name)),
    [],
  );
  const from = (name, step) => lineAway(rows, rows[names.indexOf(name)], step)?.name;

  expect([from('x[1].b', 1), from('x[10].b', 1), from('x[11].a', 1), from('end', 1)]).toEqual([
    'x[10].b',
    'x[11].a',
    'end',
    undefined,
  ]);
  expect([from('x[10].a', -1), from('x[1].b', -1)]).toEqual(['x[1].a', 'top']);
});

test('a check that passes again frees its fields, and opens no others', () => {
  const reasons = [{ code: 'failed_check', fields: ['a'] }];
  expect(stops([field('a'), field('b')], reasons, [], [])).toEqual([]);
});

test('an empty value that is not on the document is correct', () => {
  const verdicts = ['1', '', null].map(
    (value) => verdictOn({ ...field('a'), value }, 'invented').verdict,
  );
  expect(verdicts).toEqual(['invented', 'correct', 'correct']);
});
