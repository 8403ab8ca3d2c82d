import { expect, test } from 'vitest';
import { returnAddress } from './return-address';

test('a page of the desk keeps its filters', () => {
  expect(returnAddress('/activity?case=a%20b')).toBe('/activity?case=a%20b');
});

test.each([
  undefined,
  '',
  'https://elsewhere.example/holds',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  '/.//elsewhere.example',
  'javascript:alert(1)',
  'blob:http://desk.invalid/x',
  'http://',
])('%j leads to the Overview', (next) => {
  expect(returnAddress(next)).toBe('/');
});
