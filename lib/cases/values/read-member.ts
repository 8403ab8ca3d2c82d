import { currencyIn, movePoint, placesOf } from './amounts';
import { written, type Written, writtenNumber } from './find-in-text';
import { ID_WORD, MEASURE_WORD, MONEY_WORD, RECORD_WORD, wordsOf } from './vocabulary';

/** Names that leave open what a number is. */
const VAGUE = /^(|result|output|answer|value|sum|payment|credit|limit)$/;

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
  const code = stated?.toUpperCase() ?? null;
  const places = code ? placesOf(code) : 2;
  const isWhole = !text.includes('.');
  if (
    last === 'cents' ||
    (words.includes('minor') && words.some((word) => MONEY_WORD.test(word)))
  ) {
    const amount = isWhole ? movePoint(text, -places) : text;
    return { ...writtenNumber('amount', text, amount, null), decimal: null };
  }
  if (!isMoney(text, names, stated !== null)) {
    const mayBeMoney = VAGUE.test(last) || names.length === 1;
    return { ...writtenNumber('number', text, text, null), mayBeMoney };
  }

  const named = words.length > 1 && currencyIn(last.toUpperCase());
  const amount = writtenNumber('amount', text, text, named || code);
  if (named || !stated || !isWhole || places === 0 || !mayCountCents(names, stated)) return amount;
  return { ...amount, decimal: null, keyIfCents: movePoint(amount.key, -places) };
}

/** Payment providers that count in cents write "usd", `amount.value` or `total_money.amount`. */
function mayCountCents(names: string[], currency: string): boolean {
  const parent = wordsOf(names.at(-2) ?? '').at(-1);
  return currency !== currency.toUpperCase() || names.at(-1) === 'value' || parent === 'money';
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
  if (last === 'value' && hasCurrency) return true;
  if (parent && MONEY_WORD.test(parent) && (parent.endsWith('s') || last === 'value')) return true;

  const isWholeResult = names.length === 1;
  return (hasCurrency || isWholeResult ? /\./ : /\.\d\d$/).test(number);
}

export function isNamedIdentifier(words: readonly string[], text: string): boolean {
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
