import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { JsonObject } from '@/lib/core/json';
import { changesBetween } from './changes-between';
import { editParams, type Edits, noEdits } from './edit-params';

const proposed = {
  order: '007',
  amount: '740.00',
  seats: 2,
  notify: true,
  note: 'x',
  memo: null,
  tags: [],
  people: [
    { name: 'Ann', age: 30 },
    { name: 'Bo', age: 4 },
  ],
};

const edit = (edits: Partial<Edits>) => editParams(proposed, { ...noEdits, ...edits });

it('passes any untouched parameters through', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (params) => {
      const edited = editParams(params as JsonObject, noEdits);
      expect(JSON.stringify(edited.params)).toBe(JSON.stringify(params));
      expect(changesBetween(params as JsonObject, edited.params)).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('keeps the type of each value, at any depth', () => {
  const typed = {
    '/params/order': '008',
    '/params/seats': '0.10',
    '/params/notify': 'false',
    '/params/note': '',
    '/params/memo': '5',
    '/params/people/1/age': '5',
  };
  const { params, errors } = edit({ typed });

  expect(errors).toEqual([]);
  expect(params).toEqual({
    ...proposed,
    ...{ order: '008', seats: 0.1, notify: false, note: '', memo: '5' },
    people: [proposed.people[0], { name: 'Bo', age: 5 }],
  });
  expect(edit({ typed, kinds: { '/params/memo': 'number' } }).params.memo).toBe(5);
  expect(changesBetween(proposed, params)).toContainEqual({
    path: ['people', 1, 'age'],
    before: 4,
    after: 5,
  });
});

it('adds and removes the items of a list, and reports only those', () => {
  const { params } = edit({ removed: ['/params/people/0'] });
  expect(changesBetween(proposed, params)).toEqual([
    { path: ['people', 0], before: { name: 'Ann', age: 30 }, after: undefined },
  ]);

  const longer = edit({ added: { '/params/people': 1 }, typed: { '/params/people/2/name': 'Cy' } });
  expect(changesBetween(proposed, longer.params)).toEqual([
    { path: ['people', 2], before: undefined, after: { name: 'Cy', age: 4 } },
  ]);
});

it.each([
  ['amount', '500,10'],
  ['amount', '$500'],
  ['seats', ''],
  ['seats', 'three'],
  ['seats', '0x10'],
  ['seats', '9007199254740993'],
  ['seats', '0.12345678901234567891'],
  ['people/0/age', 'null'],
])('refuses %s typed as %j', (name, text) => {
  const pointer = `/params/${name}`;
  expect(edit({ typed: { [pointer]: text } }).errors).toMatchObject([{ pointer }]);
});

it.each([
  ['740.00', 'USD', '50.015', 'Give at most 2 decimals for USD.'],
  [740, 'USD', '50.015', 'Give at most 2 decimals for USD.'],
  ['740', 'JPY', '50.5', 'Give no decimals for JPY.'],
  ['740', 'USD', '50.01', undefined],
  ['740', 'KWD', '50.015', undefined],
  ['0.0125', 'USD', '0.015', undefined],
])('judges the decimals of %j %s edited to %s', (amount, currency, text, detail) => {
  const edits = { ...noEdits, typed: { '/params/amount': text } };
  expect(editParams({ amount, currency }, edits).errors[0]?.detail).toBe(detail);
});
