import { expect, test } from 'vitest';
import { type Candidate, pickStakes } from './stakes';

function field(name: string, more: Partial<Candidate> = {}): Candidate {
  const plain = { isFound: false, isInRow: false, isMoney: false, isKey: false };
  return { name, value: '1', ...plain, ...more };
}

test.each<[Candidate[], string | undefined]>([
  [[field('SUBTOTAL'), field('AMOUNT_DUE'), field('TOTAL')], 'TOTAL'],
  [[field('TotalTax'), field('InvoiceTotal')], 'InvoiceTotal'],
  [[field('net_amount'), field('summary.total_amount')], 'summary.total_amount'],
  [[field('Netto', { isMoney: true }), field('Brutto', { isMoney: true })], 'Brutto'],
  [[field('items[0].total', { isInRow: true }), field('name')], undefined],
])('the amount of %j is %s', (fields, name) => {
  expect(pickStakes(fields).amount?.name).toBe(name);
});

test('what a search found leads, and then the duplicate key', () => {
  const fields = [
    ...['total', 'a', 'b'].map((name) => field(name)),
    field('number', { isKey: true }),
    field('note', { isFound: true }),
  ];
  expect(pickStakes(fields).leading.map(({ name }) => name)).toEqual(['note', 'number', 'a']);
});
