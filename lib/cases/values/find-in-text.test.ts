import { expect, it } from 'vitest';
import { findInText } from './find-in-text';

const read = (text) =>
  findInText(text)
    .filter(({ kind }) => kind !== 'number')
    .map(({ kind, text, key }) => (kind === 'amount' ? `${text} = ${key}` : `${kind} ${text}`));

it.each([
  ['Quoted $1,786, charged $1,836.01.', ['$1,786 = 1786', '$1,836.01 = 1836.01']],
  ['740.00 USD or EUR 50,10', ['740.00 USD = 740', 'EUR 50,10 = 50.1']],
  ['1.786,50 € und 1 786,50 €', ['1.786,50 € = 1786.5', '1 786,50 € = 1786.5']],
  ["CHF 1'786.50, ₹1,23,456", ["CHF 1'786.50 = 1786.5", '₹1,23,456 = 123456']],
  ['$50-$60, -$5 and 20 dollars', ['$50 = 50', '$60 = 60', '-$5 = 5', '20 dollars = 20']],
  ['a $50-off coupon, USD740.00, 12.50EUR', ['$50 = 50', 'USD740.00 = 740', '12.50EUR = 12.5']],
  [
    'de 1 500 €, EUR 12 000 ou 2 500,5 euros',
    ['1 500 € = 1500', 'EUR 12 000 = 12000', '2 500,5 euros = 2500.5'],
  ],
  ['$5 100 times', ['$5 = 5']],
  ['DKK 1.500, R$ 1.200, KWD 1.500', ['DKK 1.500 = 1500', 'R$ 1.200 = 1200', 'KWD 1.500 = 1.5']],
  ['$1.2 million, USD 3M, 5k €', ['$1.2 million = 1200000', 'USD 3M = 3000000', '5k € = 5000']],
  ['1,2 Mio. € or 2 billion dollars', ['1,2 Mio. € = 1200000', '2 billion dollars = 2000000000']],
  ['BE68 5390 0754 7034 50 EUR', ['identifier BE68 5390 0754 7034', '50 EUR = 50']],
  [
    '+1 (415) 555-0132 or 06 12 34 56 78',
    ['identifier +1 (415) 555-0132', 'identifier 06 12 34 56 78'],
  ],
  ['a limit of $5k', ['$5k = 5000']],
  ['total price is 4875, but paid 1625', ['4875 = 4875', '1625 = 1625']],
  ['overcharged by 50.01', ['50.01 = 50.01']],
  ['order 4471, #88123 and 3RK2T9.', ['identifier 4471', 'identifier 88123', 'identifier 3RK2T9']],
  ['(ID: HXDUBJ) is URGENT, order CANCELLED', ['identifier HXDUBJ']],
  [
    'C-19, py_81KD, a.b@example.com.',
    ['identifier C-19', 'identifier py_81KD', 'identifier a.b@example.com'],
  ],
  ['see https://eu1.example.com:41637/orders/A1234', ['identifier A1234']],
  ['订单A1234退款', ['identifier A1234']],
  ['on May 21, 2024 or 2024-05-02T06:02:56Z', ['date May 21, 2024', 'date 2024-05-02T06:02:56Z']],
  ['the 24-hour window, 10 hours ago at 14:30, 8am, the 2nd time in 2024', []],
  ['refund 2 tickets, ALL 3 bags, 12.50%, 10.25 kg, 30-45 days, a 3-bedroom flat, v1.2.3', []],
])('reads %s', (text, expected) => {
  expect(read(text)).toEqual(expected);
});

it('says where each value begins', () => {
  const text = '😀 Refund USD 5 for NEW 12345, -7.50 and $-3';
  const found = findInText(text);
  expect(found).toHaveLength(4);
  for (const { start, text: value } of found) expect(text.startsWith(value, start)).toBe(true);
});

it.each(['1', '1,', '1.', 'a', 'a-', 'a.', '0', '1 ', '$', 'A1_', ': '])(
  'gets through a long run of "%s"',
  (piece) => {
    expect(findInText(`${piece.repeat(20_000)} and $7.25`).at(-1)?.text).toBe('$7.25');
  },
);
