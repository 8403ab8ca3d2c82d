import { expect, it } from 'vitest';
import type { JsonObject } from '@/lib/core/json';
import { toNeedles, toSearchText } from './search-text';
import { valuesInMessage } from './searchable-values';

function finds(query: string, values: string[]): boolean {
  return toNeedles(query).some((needle) => toSearchText(values).includes(needle));
}

it.each([
  ['garcia', 'Anya GARCÍA'],
  ['ПРИВЕТ', 'привет, мир'],
  ['οδοσ', 'ΟΔΟΣ'],
  ['strasse', 'Hauptstraße'],
  ['istanbul', 'İstanbul'],
  ['退款', '我要退款。'],
  ['🙂', 'Thanks 🙂'],
  ["don't  know", 'I don’t\nknow'],
  ['550356', 'credit_card_2550356'],
  ['$1,786', '1786.00'],
  ['1786', 'It came to $1,786.'],
  ['$1,786.00', '1786'],
  ['1249.90', 'Betrag: 1.249,90'],
  ['€2.500,00', '2500.00'],
  ['1500', 'Virement de 1 500 € refusé'],
  ['dkk 1.500', '1500.00'],
  ['1 786,50 EUR', "CHF 1'786.50"],
  ['50.10 €', 'a fee of -50.1'],
])('finds %j in %j', (query, value) => {
  expect(finds(query, [value])).toBe(true);
});

it.each([
  ['$1,786', ['17860']],
  ['$1,786', ['1786.50']],
  ['$15', ['2024-05-15', '15:00', 'HAT15']],
  ['$100', ['1']],
  ['$90', ['1.249,90']],
  ['anya garcia', ['Anya', 'Garcia']],
  ['\u0301', ['anything']],
])('does not find %j in %j', (query, values) => {
  expect(finds(query, values)).toBe(false);
});

it.each<[JsonObject, string[]]>([
  [{ role: 'user', content: 'Say "hi"' }, ['Say "hi"']],
  [{ role: 'system', content: 'Refund policy' }, []],
  [{ role: 'tool', content: '{"name": "Zo\\u00eb", "paid": [740]}' }, ['Zoë', '740']],
  [{ type: 'function_call', name: 'look_up', arguments: '{"id": "3RK2T9"}' }, ['3RK2T9']],
  [{ role: 'user', content: [{ type: 'sticker', says: 'Hi', data: 'A'.repeat(600) }] }, ['Hi']],
])('reads only what is said in %j', (message, values) => {
  expect(valuesInMessage(message)).toEqual(values);
});

it('takes a run of digits as long as a request can be', () => {
  expect(finds('日 111', [`日 ${'1'.repeat(9_000_000)}`])).toBe(true);
});
