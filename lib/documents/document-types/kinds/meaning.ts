import { currenciesOf } from './currencies';
import { type DecimalMark, readAmount } from './read-amount';
import { type DateOrder, readDate } from './read-date';

export const kinds = ['text', 'identifier', 'money', 'number', 'date'] as const;
export type Kind = (typeof kinds)[number];

export interface KindRule {
  kind: Kind;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
}

export interface Meaning {
  /** Each way to read it, in one spelling. None if it is not of its kind, several if unclear. */
  readings: string[];
  /** The currencies that it may be in. Null where it names none, and so fits any. */
  currencies: string[] | null;
}

/** No amount or date is longer, and this bounds the cost of reading one. */
const LONGEST = 80;

const nothing: Meaning = { readings: [], currencies: null };

export function meaningOf(value: string, { kind, dateOrder, decimalMark }: KindRule): Meaning {
  if (kind === 'text' || kind === 'identifier') return { readings: [value], currencies: null };

  const text = value.normalize('NFKC').trim().replaceAll(/\s+/g, ' ');
  if (text.length > LONGEST) return nothing;
  if (kind === 'date') return { readings: readDate(text, dateOrder), currencies: null };

  const { readings, signs } = readAmount(text, decimalMark);
  if (kind === 'number') {
    return ['', '%'].includes(signs.join('')) ? { readings, currencies: null } : nothing;
  }
  const currencies = sharedCurrencies(signs.map(currenciesOf));
  return currencies?.length === 0 ? nothing : { readings, currencies };
}

/** Two unclear values are the same only if they are so however they are read. */
export function meanTheSame(one: string, other: string, rule: KindRule): boolean {
  const [first, second] = [meaningOf(one, rule), meaningOf(other, rule)];
  return (
    first.readings.length > 0 &&
    first.readings.join() === second.readings.join() &&
    sharedCurrencies([first.currencies, second.currencies])?.length !== 0
  );
}

/** Empty if they cannot all be in one currency, and null if none of them names any. */
export function sharedCurrencies(each: Meaning['currencies'][]): Meaning['currencies'] {
  const [first, ...others] = each.filter((currencies) => currencies !== null);
  return first?.filter((code) => others.every((other) => other.includes(code))) ?? null;
}
