import { expect, test } from 'vitest';
import { trimResult } from './trim-result';

const order = {
  id: '4471',
  total: '740.00',
  coupon: null,
  'tax.rate': 0,
  items: [
    { sku: 'A', bin: 7 },
    { sku: 'B', bin: 9 },
  ],
  to: { city: 'Oslo', zip: '0150' },
};

test.each([
  [order, ['id', 'coupon', 'absent', 'constructor'], { id: '4471', coupon: null }],
  [
    order,
    ['items[].sku', 'to.zip', 'tax.rate'],
    { items: [{ sku: 'A' }, { sku: 'B' }], to: { zip: '0150' }, 'tax.rate': 0 },
  ],
  [order, ['to', 'to.zip'], { to: order.to }],
  [[order, order], ['[].id'], [{ id: '4471' }, { id: '4471' }]],
  [JSON.stringify(order), ['total'], '{"total":"740.00"}'],
  ['{"id":12345678901234567890,"x":1}', ['id'], '{"id":"12345678901234567890"}'],
  ['Error: the order service timed out', ['id'], 'Error: the order service timed out'],
  [undefined, ['id'], null],
])('case %#', (result, fields, trimmed) => expect(trimResult(result, fields)).toEqual(trimmed));
