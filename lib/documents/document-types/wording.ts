import { compareDecimals } from '@/lib/core/money';
import { listSome } from '@/lib/core/words';
import type { DecimalMark } from './kinds/read-amount';
import type { DateOrder } from './kinds/read-date';
import type { Check, FieldRule } from './schema';

export const dateOrderNames: Record<DateOrder, string> = {
  dmy: 'day, month, year',
  mdy: 'month, day, year',
  ymd: 'year, month, day',
};

export const decimalMarkNames: Record<DecimalMark, string> = { '.': '1,234.56', ',': '1.234,56' };

/** "total is required money (1,234.56)". */
export function describeField({
  segment,
  kind,
  dateOrder,
  decimalMark,
  required,
}: FieldRule): string {
  const way = dateOrder ? dateOrderNames[dateOrder] : decimalMark && decimalMarkNames[decimalMark];
  return `${segment} is ${required ? 'required' : 'optional'} ${kind}${way ? ` (${way})` : ''}`;
}

/** "subtotal + tax − discount". */
export function describeTerms({ add, subtract }: { add: string[]; subtract: string[] }): string {
  return [add.join(' + '), ...subtract].join(' − ');
}

export function describeCheck(check: Check): string {
  switch (check.kind) {
    case 'sum':
      return `${describeTerms(check)} adds up to ${check.equals}${within(check.tolerance)}`;
    case 'product':
      return `${check.multiply} × ${check.by} equals ${check.equals}${within(check.tolerance)}`;
    case 'date_order':
      return `${check.later} is on or after ${check.earlier}`;
    case 'one_of':
      return `${check.segment} is among ${listSome(check.values, 8)}`;
  }
}

function within(tolerance: string): string {
  return compareDecimals(tolerance, '0') === 0 ? '' : `, within ${tolerance}`;
}
