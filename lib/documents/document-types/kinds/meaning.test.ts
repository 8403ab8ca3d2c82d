import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shortestDecimal } from '@/lib/core/money';
import { sameValue, scoreOf } from '@/lib/documents/values';
import { type KindRule, meaningOf } from './meaning';

const money: KindRule = { kind: 'money' };
const number: KindRule = { kind: 'number' };
const date: KindRule = { kind: 'date' };
const dayFirst: KindRule = { kind: 'date', dateOrder: 'dmy' };
const monthFirst: KindRule = { kind: 'date', dateOrder: 'mdy' };

describe('an amount', () => {
  test.each([
    ['1,234.50', ['1234.5']],
    ['1.234,50 €', ['1234.5']],
    ['1\u202f234,50\u00a0EUR', ['1234.5']],
    ["CHF 1'200.–", ['1200']],
    ['Rs.1,23,456.00', ['123456']],
    ['RM9.00', ['9']],
    ['US$ 5', ['5']],
    ['$5.00 USD', ['5']],
    ['$.50', ['0.5']],
    ['(12.00)', ['-12']],
    ['12.00-', ['-12']],
    ['−$12', ['-12']],
    ['-0.00', ['0']],
    ['0.125', ['0.125']],
    ['1234.567', ['1234.567']],
    ['1,234,567', ['1234567']],
    ['90071992547409931.01', ['90071992547409931.01']],
    ['1.234', ['1.234', '1234']],
    ['1,234', ['1234', '1.234']],
    ['1O.00', []],
    ['S.00', []],
    ['12.34.56', []],
    ['1,23.45', []],
    ['9 00', []],
    ['--5', []],
    ['5 apples', []],
    ['€5 USD', []],
    ['€', []],
  ])('%s reads as %j', (text, readings) => {
    expect(meaningOf(text, money).readings).toEqual(readings);
  });

  test('is settled by the decimal mark only where it is unclear', () => {
    const read = (text: string): string[] =>
      meaningOf(text, { kind: 'number', decimalMark: ',' }).readings;
    expect(['1.234', '1,234', '1.5'].map(read)).toEqual([['1234'], ['1.234'], ['1.5']]);
  });

  test('is read back from however a country prints it', () => {
    const locale = fc.constantFrom('en-US', 'en-IN', 'de-DE', 'de-CH', 'fr-FR', 'nl-NL', 'sv-SE');
    const cents = fc.integer({ min: -1e11, max: 1e11 });
    fc.assert(
      fc.property(locale, cents, (locale, cents) => {
        const printed = (cents / 100).toLocaleString(locale, {
          style: 'currency',
          currency: 'EUR',
        });
        const exact = shortestDecimal((cents / 100).toFixed(2));
        expect(meaningOf(printed, money).readings).toEqual([exact]);
      }),
      { seed: 1 },
    );
  });
});

test.each([
  ['01/03/2026', dayFirst, ['2026-03-01']],
  ['01/03/2026', monthFirst, ['2026-01-03']],
  ['01/03/2026', date, ['2026-03-01', '2026-01-03']],
  ['25.12.2018', date, ['2018-12-25']],
  ['25/12/2018', monthFirst, []],
  ['25-12-18 8:13:39 PM', dayFirst, ['2018-12-25']],
  ['2026-03-01', monthFirst, ['2026-03-01']],
  ['2026-03-01T23:30:00-05:00', date, ['2026-03-01']],
  ['20260301', dayFirst, ['2026-03-01']],
  ['2026年3月1日', date, ['2026-03-01']],
  ['Sunday, March 1st, 2026', dayFirst, ['2026-03-01']],
  ['1. März 2026', date, ['2026-03-01']],
  ['1 de marzo de 2026', date, ['2026-03-01']],
  ['05-SEPT-99', monthFirst, ['1999-09-05']],
  ['29/02/2024', dayFirst, ['2024-02-29']],
  ['29/02/2026', dayFirst, []],
  ['March 2026', date, []],
  ['1 jui 2026', date, []],
  ['not before 1 March 2026', date, []],
])('the date %s under %j reads as %j', (text, rule, readings) => {
  expect(meaningOf(text, rule).readings).toEqual(readings);
});

test.each<[string | null, string, KindRule | undefined, boolean]>([
  [' a  b ', 'a b', undefined, true],
  ['9.00', '9', undefined, false],
  ['007', '7', { kind: 'identifier' }, false],
  ['Acme', 'ACME', { kind: 'text' }, false],
  ['€1.234,50', '1234.5', money, true],
  ['$5', 'USD 5.00', money, true],
  ['$5', '€5', money, false],
  ['5 USD', '5 CAD', money, false],
  ['-5', '5', money, false],
  ['1.234', '1234', money, false],
  ['1.234', '1,234', money, false],
  ['$1,234', '1,234', money, true],
  ['1,234', '1234', { ...money, decimalMark: '.' }, true],
  ['n/a', 'none', money, false],
  [null, '0', money, false],
  ['19 %', '19.0', number, true],
  ['$19', '19', number, false],
  ['01/03/2026', '2026-03-01', dayFirst, true],
  ['01/03/2026', '2026-03-01', monthFirst, false],
  ['01/03/2026', '2026-03-01', date, false],
])('%j and %j under %j are the same: %s', (value, correction, rule, same) => {
  expect(sameValue(correction, value, rule)).toBe(same);
  expect(scoreOf({ value, verdict: 'corrected', correction }, rule)).toBe(same ? 'right' : 'wrong');
});

test('no text makes a reader throw', () => {
  const unit = fc.constantFrom(...'0019.,-/ ()$€:Mar');
  fc.assert(
    fc.property(fc.string({ unit }), fc.constantFrom(money, number, date), (text, rule) => {
      for (const reading of meaningOf(text, rule).readings) expect(reading).toMatch(/^[\d.-]+$/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
