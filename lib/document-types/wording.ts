import { compareDecimals } from '@/lib/core/money';
import { listSome } from '@/lib/core/words';
import type { DateOrder } from './kinds/read-date';
import type { Check } from './schema';

export const dateOrderNames: Record<DateOrder, string> = {
  dmy: 'day, month, year',
  mdy: 'month, day, year',
  ymd: 'year, month, day',
};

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
