import { expect, it } from 'vitest';
import { editParams } from './edit-params';

const proposed = { order: '0044', amount: '740.00', seats: 2, notify: true, to: ['a'], memo: null };

it('keeps the type of each parameter', () => {
  const typed = {
    order: '0045',
    amount: '500.10',
    seats: '3',
    notify: 'false',
    to: '["b"]',
    memo: 'x',
  };

  expect(editParams(proposed, typed)).toEqual({
    params: { order: '0045', amount: '500.10', seats: 3, notify: false, to: ['b'], memo: 'x' },
    errors: [],
  });
  expect(editParams(proposed, {})).toEqual({ params: proposed, errors: [] });
});

it.each([
  ['amount', '500,10'],
  ['amount', '$500'],
  ['seats', ''],
  ['seats', 'three'],
  ['seats', '12345678901234567890'],
  ['notify', 'yes'],
  ['to', '{"a":1}'],
])('refuses %s typed as %j', (name, text) => {
  expect(editParams(proposed, { [name]: text }).errors).toMatchObject([
    { pointer: `/params/${name}` },
  ]);
});
