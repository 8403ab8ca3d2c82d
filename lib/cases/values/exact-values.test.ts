import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTranscript } from '../transcript/read-transcript';
import { findExactValues } from './exact-values';
import { exactValues } from './schema';

const tool = (name, content) => ({ role: 'tool', name, content });
const find = (raws, summary = '') =>
  findExactValues(readTranscript(raws.map((raw, index) => ({ id: `${index}`, raw }))), {
    summaries: [summary],
    proposals: [],
  });
const print = ({ label, value, currency, of }) =>
  [`${label}:`, value, currency, of && `of ${of}`].filter(Boolean).join(' ');
const all = (raws) => {
  const { leading, others } = find(raws);
  return [...leading, ...others].map(print).sort();
};

it.each([
  [
    '{"id": 12345678901234567890, "total": 50.10}',
    ['Order id: 12345678901234567890', 'Total: 50.10 of 12345678901234567890'],
  ],
  ['{"data": {"amountDue": "19.90", "currency": "eur"}}', ['Amount due: 19.90 EUR']],
  ['{"amount": 74000, "currency": "usd"}', ['Amount: 74000']],
  ['{"fee_cents": 250, "currency": "USD", "price_gbp": 3}', ['Fee cents: 250', 'Price gbp: 3 GBP']],
  ['{"total": {"value": 12, "currencyCode": "JPY"}}', ['Total value: 12 JPY']],
  ['{"Betrag": 12.50, "Beleg": "RE-2024-17"}', ['Beleg: RE-2024-17', 'Betrag: 12.50']],
  [
    '{"lines": [{"sku": "A-100", "price": 5, "quantity": 2}]}',
    ['Line price: 5 of A-100', 'Sku: A-100'],
  ],
  [
    '{"total_items": 3, "tax_rate": 0.19, "status": "SHIPPED", "status_code": 200, "zip": "91365"}',
    [],
  ],
  [
    'Invoice INV-77 is due on 2026-03-01.\nBalance: $1,786.00',
    ['Balance: $1,786.00', 'Due: 2026-03-01', 'Invoice: INV-77'],
  ],
  ['{"note": "We refunded €12,50 yesterday"}', ['Refunded: €12,50 EUR']],
  ['{"total": 9.90, "id": "ord_1', ['Id: ord_1', 'Total: 9.90']],
  ['{"amount": {"value": 74000, "currency": "EUR"}}', ['Amount value: 74000']],
  ["{'order_id': 'A-1001', 'total': 30.0}", ['Order id: A-1001', 'Total: 30.0 of A-1001']],
  [
    `[{'fee': Decimal('2.50'), 'currency': 'EUR', 'ok': True, 'by': "O'Neil", 'size': '5"', 'to': None}]`,
    ['Fee: 2.50 EUR'],
  ],
  ["{'order_id': 'A-1001', 'total': 30.0, 'by': <User>}", ['Order id: A-1001', 'Total: 30.0']],
])('reads %s', (content, expected) => {
  expect(all([tool('get_order', content)])).toEqual(expected);
});

it('gives no decimal for an amount that can be read in two ways', () => {
  expect(find([tool('x', 'Total: 1.786 €')]).leading).toMatchObject([
    { value: '1.786 €', decimal: null },
  ]);
});

it('leads with what was mentioned and the latest state, however long the transcript', () => {
  const others = Array.from({ length: 300 }, (_, index) =>
    tool('get_card', JSON.stringify({ id: `other_${index}`, balance: 1000 + index })),
  );
  const { leading, complete } = find(
    [
      tool('get_card', '{"id": "gc_77", "balance": 200, "expires": "2027-01-31"}'),
      tool('get_card', '{"id": "gc_77", "balance": 41, "expires": "2027-01-31"}'),
      ...others,
    ],
    'Her card gc_77 holds $200.',
  );

  expect(leading.map(print)).toEqual([
    'Card id: gc_77',
    'Balance: 41 of gc_77',
    'Balance: 200 of gc_77',
    'Expires: 2027-01-31 of gc_77',
  ]);
  expect(leading.map(({ messageId, changed }) => [messageId, changed])).toEqual([
    ['1', false],
    ['1', false],
    ['0', true],
    ['1', false],
  ]);
  expect(complete).toBe(false);
});

it('leads with a mentioned record from the end of a long result', () => {
  const rows = Array.from({ length: 2000 }, (_, index) => ({ id: `tx_${index}`, total: index }));
  const { leading, complete } = find([tool('list', JSON.stringify(rows))], 'See tx_1999.');

  expect(leading.map(print)).toEqual(['Id: tx_1999', 'Total: 1999 of tx_1999']);
  expect(complete).toBe(false);
});

it('shows nothing that is not in the result, whatever that holds', () => {
  const content = fc.oneof(fc.json(), fc.string({ unit: fc.constantFrom(...'01.,-$€ A_@:#') }));
  fc.assert(
    fc.property(content, (text) => {
      const { leading, others } = exactValues.parse(find([tool('t', text)], 'x'));
      for (const { value } of [...leading, ...others]) expect(text).toContain(value);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
