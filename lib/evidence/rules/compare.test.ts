import { expect, it } from 'vitest';
import { topicKey, valueKey } from './compare';

it.each([
  [30, '30', true],
  [30, '30.0', true],
  ['30.50', ' +30.5 ', true],
  ['-0.00', 0, true],
  [1e21, '1000000000000000000000', true],
  [1.5e-7, '0.00000015', true],
  [true, 'True', true],
  ['Not  refundable', 'not refundable', true],
  ['caf\u00e9', 'cafe\u0301', true],
  ['30 Days', '30 days', true],
  [30, 300, false],
  ['100', '1', false],
  ['0.1', '0.10000000000000001', false],
  ['9007199254740993', '9007199254740992', false],
  ['007', 7, false],
  ['1,000', 1000, false],
  ['1e3', 1000, false],
  ['aB3', 'Ab3', false],
  [true, 1, false],
])('values %j and %j agree: %s', (a, b, agree) => {
  expect(valueKey(a) === valueKey(b)).toBe(agree);
});

it.each([
  ['Refund  window', 'refund_window', true],
  ['refund-window', 'REFUND WINDOW', true],
  ['stock of type A-', 'stock of type A', false],
])('topics %j and %j are one: %s', (a, b, same) => {
  expect(topicKey(a) === topicKey(b)).toBe(same);
});
