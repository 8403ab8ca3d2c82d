import type { Json } from '@/lib/core/json';
import { mayBeSameCurrency } from './amounts';
import { findInJson } from './find-in-json';
import type { Written } from './find-in-text';
import { isLongNumber, shortFormsOf } from './identifiers';
import { readResult } from './read-result';
import { remember } from './remember';
import { wholeToken } from './whole-token';

/** All that a text holds, however long, in a form that is quick to ask. */
export interface Contents {
  /** Its strings and names, without escapes and in lower case. */
  strings: string;
  identifiers: Set<string>;
  /** Each amount's currencies, by its key. */
  amount: Amounts;
  /** The same for both readings of a number that may count cents. */
  doubt: Amounts;
}

type Amounts = Map<string, (string | null)[]>;

export const contentsOf = remember((content: string): Contents => {
  const json = readResult(content);
  const contents: Contents = {
    strings: stringsIn(json).toLowerCase(),
    identifiers: new Set(),
    amount: new Map(),
    doubt: new Map(),
  };
  for (const value of findInJson(json)) {
    const { kind, key, text, keyIfCents, currency } = value;
    if (kind === 'identifier') {
      for (const form of [key, ...shortFormsOf(text)]) contents.identifiers.add(form);
    } else if (kind === 'number' || /^\d+$/.test(text)) {
      contents.identifiers.add(text);
    }
    if (keyIfCents) add(contents.doubt, [key, keyIfCents], currency);
    else if (kind === 'amount' || value.mayBeMoney) add(contents.amount, keysOf(value), currency);
  }
  return contents;
});

export function hasAmount(contents: Contents, value: Written, as: 'amount' | 'doubt'): boolean {
  return keysOf(value).some((key) =>
    contents[as].get(key)?.some((currency) => mayBeSameCurrency(value.currency, currency)),
  );
}

export function hasIdentifier({ key }: Written): (contents: Contents) => boolean {
  if (isLongNumber(key) || /^\d+$/.test(key)) return ({ identifiers }) => identifiers.has(key);

  const token = new RegExp(wholeToken(key), 'iuy');
  return ({ strings }) => {
    for (let at = strings.indexOf(key); at >= 0; at = strings.indexOf(key, at + 1)) {
      token.lastIndex = at;
      if (token.test(strings)) return true;
    }
    return false;
  };
}

/** Whatever 1.500 stands for, it matches another 1.500. */
function keysOf({ key, keyIfCents, text }: Written): string[] {
  const asWritten = text.match(/^\D*(\d{1,3}\.\d{3})(?:\s?(?:\p{Sc}|[A-Z]{3}))?$/u)?.[1];
  return [key, keyIfCents, asWritten].filter((each) => each !== undefined);
}

function add(amounts: Amounts, keys: string[], currency: string | null): void {
  for (const key of keys) {
    const currencies = amounts.get(key) ?? [];
    if (!currencies.includes(currency)) amounts.set(key, [...currencies, currency]);
  }
}

function stringsIn(value: Json): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return value.map(stringsIn).join('\n');
  return Object.entries(value)
    .map(([key, item]) => `${key}\n${stringsIn(item)}`)
    .join('\n');
}
