import { describe, expect, test } from 'vitest';
import type { z } from 'zod';
import { findFaults } from './find-faults';
import { typeRules } from './schema';

type Declared = z.input<typeof typeRules>;
type Values = Record<string, string | null>;

const amounts = ['total', 'subtotal', 'tax', 'discount', 'items[].amount', 'items[].price'];
const kinds: Declared['fields'] = [
  ...amounts.map((segment) => ({ segment, kind: 'money' as const })),
  { segment: 'items[].quantity', kind: 'number' },
  { segment: 'items[].taxes[].amount', kind: 'money' },
  { segment: 'issued', kind: 'date', dateOrder: 'dmy' },
  { segment: 'due', kind: 'date', dateOrder: 'dmy' },
];

function faults(declared: Declared, values: Values): ReturnType<typeof findFaults> {
  const fields = Object.entries(values).map(([name, value]) => ({ name, value }));
  return findFaults(typeRules.parse({ fields: kinds, ...declared }), fields);
}

const details = (declared: Declared, values: Values): string[] =>
  faults(declared, values).map(({ detail }) => detail);

describe('a sum', () => {
  const ofItems: Declared = { checks: [{ kind: 'sum', add: ['items[].amount'], equals: 'total' }] };
  const ofParts: Declared = {
    checks: [
      {
        kind: 'sum',
        add: ['subtotal', 'tax'],
        subtract: ['discount'],
        equals: 'total',
        tolerance: '0.01',
      },
    ],
  };

  test.each([
    ['5,095.20', '11,095.20'],
    ['5.095,20 €', '11.095,20'],
    ['95,20', '11095,20'],
  ])('writes its result as the total %s is written', (total, result) => {
    const [detail] = details(ofItems, { 'items[0].amount': '11095.20', total });
    expect(detail).toContain(`add up to ${result},`);
  });

  test('says what it comes to, and names its fields', () => {
    const values = { 'items[0].amount': '100', 'items[1].amount': '18.00', total: '181.00' };
    expect(faults(ofItems, values)).toEqual([
      {
        code: 'failed_check',
        detail: 'The line items add up to 118.00, but total is 181.00.',
        fields: ['items[0].amount', 'items[1].amount', 'total'],
      },
    ]);
  });

  test.each<[Values, string[]]>([
    [{ subtotal: '0.10', tax: '0.20', total: '0.30' }, []],
    [{ subtotal: '100', tax: '18', discount: '5', total: '113.01' }, []],
    [{ subtotal: '100', tax: '18', discount: '-5', total: '113' }, []],
    [{ subtotal: '-100', tax: '-18', discount: '-5', total: '-113' }, []],
    [{ subtotal: '100', tax: '18', total: null }, []],
    [{ total: '5' }, []],
    [
      { subtotal: '100', tax: '18', discount: '5', total: '113.02' },
      ['subtotal + tax − discount comes to 113.00, but total is 113.02.'],
    ],
    [
      { subtotal: '€5', total: '$5' },
      ['The amounts are not in one currency: subtotal is €5 and total is $5.'],
    ],
    [
      { subtotal: '1.234', total: '1234' },
      ['subtotal is "1.234", which could mean 1.234 or 1234.'],
    ],
    [{ subtotal: '1OO', total: '100' }, ['subtotal is "1OO", which is not an amount of money.']],
  ])('of %j gives %j', (values, expected) => {
    expect(details(ofParts, values)).toEqual(expected);
  });

  test('within a row takes that row’s values alone', () => {
    const add = ['items[].price', 'items[].taxes[].amount'];
    const values = {
      'items[1].price': '10',
      'items[1].taxes[0].amount': '1',
      'items[1].taxes[1].amount': '2',
      'items[1].amount': '13',
      'items[10].price': '10',
      'items[10].taxes[0].amount': '1',
      'items[10].amount': '13',
    };
    expect(faults({ checks: [{ kind: 'sum', add, equals: 'items[].amount' }] }, values)).toEqual([
      expect.objectContaining({
        fields: ['items[10].price', 'items[10].taxes[0].amount', 'items[10].amount'],
      }),
    ]);
  });
});

test('a product is checked in each row, and is one reason', () => {
  const values = Object.fromEntries(
    ['0.30', '0.31', '3.00'].flatMap((amount, row) => [
      [`items[${row}].quantity`, '3'],
      [`items[${row}].price`, '0.10'],
      [`items[${row}].amount`, amount],
    ]),
  );
  const factors = { multiply: 'items[].quantity', by: 'items[].price' };
  expect(
    details({ checks: [{ kind: 'product', ...factors, equals: 'items[].amount' }] }, values),
  ).toEqual(['3 × 0.10 is 0.30, but items[1].amount is 0.31. The same goes for 1 more row.']);
});

test.each([
  ['02/03/2026', []],
  ['1 April 2026', []],
  ['03/02/2026', ['due is 03/02/2026, which is before issued, 2026-03-02.']],
  ['03/25/2026', ['due is "03/25/2026", which is not a date (day, month, year).']],
])('the due date %s gives %j', (due, expected) => {
  const declared: Declared = { checks: [{ kind: 'date_order', earlier: 'issued', later: 'due' }] };
  expect(details(declared, { issued: '2026-03-02', due })).toEqual(expected);
});

test('a list of values ignores case and spacing, and compares amounts as amounts', () => {
  const checks: Declared['checks'] = [
    { kind: 'one_of', segment: 'terms', values: ['Net 30', 'Net 60'] },
    { kind: 'one_of', segment: 'tax', values: ['0', '19'] },
  ];
  expect(details({ checks }, { terms: 'NET30', tax: '19,00' })).toEqual([]);
  expect(details({ checks }, { terms: 'Net 3' })).toEqual([
    'terms is "Net 3", which is not among Net 30 and Net 60.',
  ]);
});

test.each<[Values, string[][]]>([
  [{ total: '1', 'items[0].amount': '1' }, []],
  [{ total: ' ', 'items[0].amount': '1' }, [['total']]],
  [{ total: '1' }, [['items[0].amount']]],
  [
    { total: '1', 'items[0].amount': '1', 'items[1].name': 'Ink', 'items[2].name': null },
    [['items[1].amount']],
  ],
])('required fields of %j lack %j', (values, missing) => {
  const fields = ['total', 'items[].amount'].map((segment) => ({ segment, required: true }));
  expect(faults({ fields }, values)).toMatchObject(
    missing.map((fields) => ({ code: 'missing_field', fields })),
  );
});
