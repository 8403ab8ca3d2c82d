import {
  addDecimals,
  compareDecimals,
  multiplyDecimals,
  shortestDecimal,
  sizeOf,
  subtractDecimals,
} from '@/lib/core/money';
import { listSome, quote } from '@/lib/core/words';
import { sameValue } from '../values';
import { sharedCurrencies } from './kinds/meaning';
import { ruleOf } from './rule-of';
import type { Check, TypeRules } from './schema';
import { type Cell, loosely, type Sheet, tableOf } from './sheet';
import { describeTerms } from './wording';

export interface Failure {
  detail: string;
  cells: Cell[];
}

type CheckOf<Kind> = Extract<Check, { kind: Kind }>;

/**
 * One failure for each row that fails. A check says nothing where a value that it needs is absent
 * or cannot be read: those are faults of their own.
 */
export function runCheck(check: Check, sheet: Sheet, rules: TypeRules): Failure[] {
  const places = (cell: Cell): number => (ruleOf(rules, cell.name).kind === 'money' ? 2 : 0);
  switch (check.kind) {
    case 'sum':
      return sheet.column(check.equals).flatMap((cell) => sum(check, sheet, cell, places(cell)));
    case 'product':
      return sheet
        .column(check.equals)
        .flatMap((cell) => product(check, sheet, cell, places(cell)));
    case 'date_order':
      return sheet.column(check.later).flatMap((cell) => dateOrder(check, sheet, cell));
    case 'one_of':
      return oneOf(check, sheet, rules);
  }
}

function sum(check: CheckOf<'sum'>, sheet: Sheet, total: Cell, places: number): Failure[] {
  const termsOf = (segments: string[]): Cell[] =>
    segments.flatMap((segment) => sheet.beside(total.name, segment));
  const [added, subtracted] = [termsOf(check.add), termsOf(check.subtract)];
  const cells = [...added, ...subtracted, total];
  if (added.length === 0 || !cells.every(isClear)) return [];
  if (mixCurrencies(cells)) return [inOtherCurrencies(cells)];

  // One document prints its discount as 5.00 and another as -5.00.
  const gross = added.map(readingOf).reduce(addDecimals);
  const result = subtracted.map(readingOf).map(sizeOf).reduce(subtractDecimals, gross);
  const signed = subtracted.map(readingOf).reduce(subtractDecimals, gross);
  if ([result, signed].some((each) => isWithin(each, total, check.tolerance))) return [];

  const [only = '', ...others] = [...check.add, ...check.subtract];
  const isColumn = others.length === 0 && tableOf(only) !== '' && tableOf(check.equals) === '';
  const subject = isColumn ? 'The line items add up to' : `${describeTerms(check)} comes to`;
  return [
    {
      detail: `${subject} ${writeLike(total, shortestDecimal(result, places))}, but ${is(total)}.`,
      cells,
    },
  ];
}

function product(check: CheckOf<'product'>, sheet: Sheet, total: Cell, places: number): Failure[] {
  const [one] = sheet.beside(total.name, check.multiply);
  const [other] = sheet.beside(total.name, check.by);
  if (!one || !other) return [];
  const cells = [one, other, total];
  if (!cells.every(isClear)) return [];
  if (mixCurrencies(cells)) return [inOtherCurrencies(cells)];

  const result = multiplyDecimals(readingOf(one), readingOf(other));
  if (isWithin(result, total, check.tolerance)) return [];
  const factors = `${one.value.trim()} × ${other.value.trim()}`;
  return [
    {
      detail: `${factors} is ${writeLike(total, shortestDecimal(result, places))}, but ${is(total)}.`,
      cells,
    },
  ];
}

function dateOrder(check: CheckOf<'date_order'>, sheet: Sheet, later: Cell): Failure[] {
  return sheet
    .beside(later.name, check.earlier)
    .filter((earlier) => isClear(earlier) && isClear(later))
    .filter((earlier) => readingOf(earlier) > readingOf(later))
    .slice(0, 1)
    .map((earlier) => ({
      detail: `${is(later)}, which is before ${earlier.name}, ${earlier.value.trim()}.`,
      cells: [earlier, later],
    }));
}

function oneOf({ segment, values }: CheckOf<'one_of'>, sheet: Sheet, rules: TypeRules): Failure[] {
  const rule = ruleOf(rules, segment);
  const spellings = new Set(values.map(loosely));
  const isWords = rule.kind === 'text' || rule.kind === 'identifier';
  return sheet
    .column(segment)
    .filter((cell) => isClear(cell) && !spellings.has(loosely(cell.value)))
    .filter((cell) => isWords || !values.some((value) => sameValue(value, cell.value, rule)))
    .map((cell) => ({
      detail: `${cell.name} is ${quote(cell.value)}, which is not among ${listSome(values)}.`,
      cells: [cell],
    }));
}

function isClear({ readings }: Cell): boolean {
  return readings.length === 1;
}

function readingOf({ readings: [reading = ''] }: Cell): string {
  return reading;
}

function isWithin(result: string, total: Cell, tolerance: string): boolean {
  return compareDecimals(sizeOf(subtractDecimals(result, readingOf(total))), tolerance) <= 0;
}

function mixCurrencies(cells: Cell[]): boolean {
  return sharedCurrencies(cells.map(({ currencies }) => currencies))?.length === 0;
}

function inOtherCurrencies(cells: Cell[]): Failure {
  const named = cells.filter(({ currencies }) => currencies !== null);
  return { detail: `The amounts are not in one currency: ${listSome(named.map(is))}.`, cells };
}

function is({ name, value }: Cell): string {
  return `${name} is ${value.trim()}`;
}

/** With the total's decimal mark and grouping, so that the two are easy to compare. */
function writeLike({ value }: Cell, amount: string): string {
  const [whole = '', fraction] = amount.split('.');
  const [, separator = ''] = /\d([,.' \u00a0\u202f])\d{3}[,.]\d/.exec(value) ?? [];
  const mark = /,\d{1,2}\D*$/.test(value) ? ',' : '.';
  return whole.replaceAll(/\B(?=(\d{3})+$)/g, separator) + (fraction ? mark + fraction : '');
}
