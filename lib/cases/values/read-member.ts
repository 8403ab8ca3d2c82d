import { currencyIn } from './amounts';
import { written, type Written, writtenNumber } from './find-in-text';
import { ID_WORD, MEASURE_WORD, MONEY_WORD, RECORD_WORD, wordsOf } from './vocabulary';

/**
 * A member of JSON that is one value and nothing else, given the names down to it and the currency
 * that its record states. Null for prose, which is searched instead.
 */
export function readMember(text: string, names: string[], stated: string | null): Written | null {
  if (text.length > 100) return null;
  const words = wordsOf(names.at(-1) ?? '');
  if (isNamedIdentifier(words, text)) return written('identifier', text);
  if (!/^-?\d+(\.\d+)?$/.test(text)) return null;

  const last = words.at(-1) ?? '';
  if (last === 'cents') {
    return { ...writtenNumber('amount', text, fromCents(text), null), decimal: null };
  }
  if (!isMoney(text, names, stated !== null)) return writtenNumber('number', text, text, null);

  // Payment providers that write "usd" count in cents, and 74000 must not become $74,000.
  const mayBeCents = stated !== stated?.toUpperCase() && !text.includes('.');
  const beside = mayBeCents ? undefined : stated?.toUpperCase();
  const named = words.length > 1 && currencyIn(last.toUpperCase());
  return writtenNumber('amount', text, text, named || (beside ?? null));
}

function isMoney(number: string, names: string[], hasCurrency: boolean): boolean {
  const words = wordsOf(names.at(-1) ?? '');
  const last = words.at(-1) ?? '';
  if (MONEY_WORD.test(last)) return true;
  if (words.some((word) => MEASURE_WORD.test(word))) return false;

  // "amount_received" is money, and "total_bags" a count.
  if (words.some((word) => MONEY_WORD.test(word))) return !last.endsWith('s');
  // "prices": {"small": 5, "large": 8}
  const parent = names.length > 2 ? wordsOf(names.at(-2) ?? '').at(-1) : undefined;
  if (parent && MONEY_WORD.test(parent) && (parent.endsWith('s') || last === 'value')) return true;

  const isWholeResult = names.length === 1;
  return (hasCurrency || isWholeResult ? /\./ : /\.\d\d$/).test(number);
}

export function isNamedIdentifier(words: string[], text: string): boolean {
  const last = words.at(-1) ?? '';
  if (/^ids?$/.test(last)) return /^\S+$/.test(text);
  if (words.some((word) => MEASURE_WORD.test(word))) return false;
  const looksLikeOne =
    /^(?=.*\d)[\w+][\w /-]{2,}$|^[A-Z]{5,}$/.test(text) && !/ [a-z]{2}/.test(text);
  // "payment: 250" is more likely money than a payment's number.
  const isRecord =
    RECORD_WORD.test(last) &&
    !/^\d{1,3}$/.test(text) &&
    !words.some((word) => MONEY_WORD.test(word));
  return looksLikeOne && (ID_WORD.test(last) || isRecord);
}

function fromCents(text: string): string {
  return text.includes('.') ? text : text.replace('-', '').padStart(3, '0').replace(/\d\d$/, '.$&');
}
