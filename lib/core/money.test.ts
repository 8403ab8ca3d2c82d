import { expect, it } from 'vitest';
import { compareDecimals, formatMoney } from './money';

it.each([
  ['50.01', 'USD', '$50.01'],
  ['740', 'USD', '$740'],
  ['0.005', 'EUR', '€0.005'],
  ['-12.50', 'GBP', '-£12.50'],
  ['12345678901234567.89', 'USD', '$12,345,678,901,234,567.89'],
  ['1.0000000000000000000001', 'USD', '1.0000000000000000000001 USD'],
])('shows every digit of %s %s', (amount, currency, shown) => {
  expect(formatMoney({ amount, currency })).toBe(shown);
});

it.each([
  ['30', '30.0', 0],
  ['-0.00', '0', 0],
  ['500.01', '500', 1],
  ['9', '10', -1],
  ['-0.5', '0.1', -1],
  ['90071992547409930.01', '90071992547409930.02', -1],
])('compares %s with %s exactly', (a, b, order) => {
  expect(compareDecimals(a, b)).toBe(order);
});
