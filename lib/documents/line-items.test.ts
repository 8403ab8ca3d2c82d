import { expect, test } from 'vitest';
import { inReadingOrder, layOutFields, readCellName } from './line-items';

const named = (...names) => names.map((name) => ({ name }));

test('cells gather where their table begins, by row number, with gaps left empty', () => {
  const blocks = layOutFields(
    named('seller', 'items[10].text', 'total', 'items[2].amount', 'items[2].text', 'phone[1]'),
  );

  expect(blocks).toEqual([
    { kind: 'list', fields: named('seller') },
    {
      kind: 'table',
      name: 'items',
      columns: ['text', 'amount'],
      rows: [
        { number: 2, cells: named('items[2].text', 'items[2].amount') },
        { number: 10, cells: [{ name: 'items[10].text' }, undefined] },
      ],
    },
    { kind: 'list', fields: named('total', 'phone[1]') },
  ]);
  expect(inReadingOrder(blocks)).toEqual(
    named('seller', 'items[2].text', 'items[2].amount', 'items[10].text', 'total', 'phone[1]'),
  );
});

test.each([
  ['a.b[0].taxes[1].rate', { table: 'a.b', row: 0, column: 'taxes[1].rate' }],
  ['[0].amount', null],
  // It would share a cell with items[1].amount, and one of the two would be hidden.
  ['items[01].amount', null],
])('%s', (name, cell) => expect(readCellName(name)).toEqual(cell));
