import {
  amountKey,
  BEFORE_CURRENCY,
  CURRENCY,
  currencyIn,
  mayBeThousands,
  movePoint,
  NUMBER,
  placesOf,
  SCALE,
  toDecimal,
  zerosOf,
} from './amounts';
import { DATE, dayKey } from './dates';
import { GROUPED, identifierKey } from './identifiers';
import { ID_WORD, MONEY_WORD, RECORD_WORD, SMALL_WORD } from './vocabulary';
import { LETTER_OR_DIGIT } from './whole-token';

/** A value as it was written. A `number` is one that nothing marks as money or an identifier. */
export interface Written {
  kind: 'amount' | 'identifier' | 'date' | 'number';
  text: string;
  /** The same for values that are equal, however they are written. */
  key: string;
  decimal: string | null;
  /** A code, or a sign that several currencies share. */
  currency: string | null;
  /** It is no amount by its looks, but nothing says that it is anything else. */
  mayBeMoney?: boolean;
  /** Its key if it counts cents, where the tool leaves that open. */
  keyIfCents?: string;
}

export interface Found extends Written {
  start: number;
  /** The words that lead up to it, such as "total price". */
  lead: string[];
}

const END = `(?!${LETTER_OR_DIGIT}|[_-]${LETTER_OR_DIGIT})`;
const SIGN = '(?:(?:US|R)\\$|\\p{Sc}|[A-Z]{3}(?=[ \\u00a0]|\\d+\\.\\d\\d\\b))';
// A number may run on into "$50-off", "$5k", "5k €" or "12.50EUR".
const NUMBER_END = [
  `${END}(?!\\.\\d)`,
  '(?=-)(?<=\\p{Sc}[\\d.,]{1,40})',
  `(?=${SCALE})(?<=${CURRENCY} ?[\\d.,]{1,40})`,
  `(?=${SCALE}${BEFORE_CURRENCY})`,
  '(?=[A-Z]{3}\\b)(?<=[.,]\\d\\d)',
].join('|');
const SCALE_AFTER = new RegExp(`^${SCALE}`);

const TOKEN = new RegExp(
  [
    '(?<email>\\w[\\w.+-]{0,63}@[\\w-]{1,63}(?:\\.[\\w-]{1,63}){1,5})',
    'https?://[\\w.:-]{1,260}',
    `(?<date>${DATE})${END}`,
    '\\d{1,2}:\\d\\d(?::\\d\\d)?',
    `(?<grouped>${GROUPED})${END}(?![.,:]\\d|${BEFORE_CURRENCY})`,
    `(?<minus>(?<![\\w)])-)?(?:(?<sign>${SIGN})[ \\u00a0]?)?(?<number>-?(?:${NUMBER}))(?:${NUMBER_END})`,
    `(?<word>${LETTER_OR_DIGIT}+(?:[_-]${LETTER_OR_DIGIT}+|(?<=\\d)\\.\\d+){0,20})`,
  ].join('|'),
  'gu',
);

const UNITS =
  'percent|(?:second|minute|min|hour|day|night|week|month|year|mile|point|item|time|star|way|stop)s?|[ap]m|h|hrs?|ms|s|k?g|lbs?|[kcm]m|ml|[kmgt]b|x';
const UNIT_AFTER = new RegExp(`^ ?(?:%|(?:${UNITS})\\b)`, 'i');
const QUANTITY = new RegExp(`^[\\d.]+(?:-[\\d.]+)?-?(?:${UNITS}|st|nd|rd|th|k)(?:-|$)`, 'i');

/** The amounts, identifiers, dates and other numbers in prose. Each is a whole token. */
export function findInText(text: string): Found[] {
  const found: Found[] = [];
  // matchAll would copy the pattern, which takes longer than reading a short text.
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { email, date, grouped, number, word } = match.groups ?? {};
    if (word && !/\d|^[A-Z]{5,12}$/.test(word)) continue;

    const start = match.index;
    const lead = leadOf(text.slice(Math.max(0, start - 60), start));
    if (number) found.push(...readNumber(text, match, lead));
    else if (date) found.push({ ...written('date', date), start, lead });
    else if (email || grouped || (word && isIdentifier(word, lead))) {
      found.push({ ...written('identifier', match[0]), start, lead });
    }
  }
  return found;
}

export function written(kind: 'identifier' | 'date', text: string): Written {
  const key = kind === 'date' ? dayKey(text) : identifierKey(text);
  return { kind, text, key, decimal: null, currency: null };
}

export function writtenNumber(
  kind: 'amount' | 'number',
  text: string,
  decimal: string,
  currency: string | null,
): Written {
  return { kind, text, key: amountKey(decimal), decimal, currency };
}

function readNumber(text: string, match: RegExpExecArray, lead: string[]): Found[] {
  const { minus = '', sign = '', number = '' } = match.groups ?? {};
  const end = match.index + match[0].length;
  const scale = text.slice(end, end + 12).match(SCALE_AFTER)?.[0] ?? '';
  const after = text.slice(end + scale.length, end + scale.length + 12);
  const [suffix = '', name = ''] =
    after.match(/^(?:\.(?= €(?!\s?\d)))?[ \u00a0\u202f]?(\p{Sc}(?!\d)|[A-Za-z]{3,7}\b)/u) ?? [];
  const behind = currencyIn(name);
  const currency = behind ?? currencyIn(sign);
  const plain = toDecimal(number.startsWith('-') ? number : minus + number);
  const decimal = scale ? movePoint(plain, zerosOf(scale)) : plain;

  if (currency) {
    const shown = match[0] + scale + (behind ? suffix : '');
    const amount = writtenNumber('amount', shown, decimal, currency);
    // It is most often a thousand and more, but fuel may cost €1.786 too.
    const isDoubtful = !scale && mayBeThousands(number) && placesOf(currency) !== 3;
    const reading = isDoubtful && { key: number.replace(/\D/g, ''), decimal: null };
    return [{ ...amount, ...reading, start: match.index, lead }];
  }
  if (UNIT_AFTER.test(after)) return [];

  // Three capitals that are no currency are just the word before the number.
  const digits = sign ? number : match[0];
  const start = end - digits.length;
  const words = sign ? [...lead, sign.toLowerCase()] : lead;
  const kind = kindOfNumber(digits, text[start - 1] === '#' ? 'number' : (words.at(-1) ?? ''));
  const value =
    kind === 'identifier'
      ? written(kind, digits)
      : writtenNumber(kind, digits + scale, decimal, null);
  const mayBeMoney = text[start - 1] !== '#' && isUnexplained(words, after);
  return [{ ...value, mayBeMoney, start, lead: words }];
}

/** True of "It was 740" and "a refund of about 5", and not of "seat 50" or "50 shirts". */
function isUnexplained(lead: string[], after: string): boolean {
  const next = after.match(/^ (\p{L}+)/u)?.[1]?.toLowerCase();
  if (next && !SMALL_WORD.test(next)) return false;
  const cue = lead.at(-1);
  return cue === undefined || MONEY_WORD.test(cue);
}

function kindOfNumber(number: string, cue: string): Exclude<Written['kind'], 'date'> {
  const isWhole = /^\d+$/.test(number);
  // "Refund 2 tickets" counts something.
  if (MONEY_WORD.test(cue) && number.length > 1) return 'amount';
  if (!isWhole) return /[.,]\d\d$/.test(number) ? 'amount' : 'number';
  const isCued = ID_WORD.test(cue) || RECORD_WORD.test(cue);
  return number.length >= (isCued ? 3 : 5) ? 'identifier' : 'number';
}

function isIdentifier(word: string, lead: string[]): boolean {
  const cue = lead.at(-1) ?? '';
  const isCued = ID_WORD.test(cue) || RECORD_WORD.test(cue);
  // Capitals alone may be a word that is shouted.
  if (!/\d/.test(word)) return isCued && !/(ED|ING)$/.test(word);
  if (word.length > 100 || QUANTITY.test(word)) return false;
  // "30-45" is a range, "3-bedroom" a description, and "1.2.3" a version.
  if (/^[\d.]{1,4}-([\d.]{1,4}|[a-z-]+)$|^v?[\d.]+$/.test(word)) return isCued;
  return word.length >= (isCued ? 2 : 4);
}

/** The last few words of a clause, less the small ones that join them to the value. */
function leadOf(before: string): string[] {
  const clause =
    before
      .replace(/[\s:=#("'*]+$/, '')
      .split(/[^\p{L} _'’-]/u)
      .at(-1) ?? '';
  const words = clause
    .toLowerCase()
    .split(/[ _]+/)
    .map((word) => word.replace(/^'+|'+$/g, ''))
    .filter(Boolean);
  const end = words.findLastIndex((word) => !SMALL_WORD.test(word)) + 1;
  const start = words.slice(0, end).findLastIndex((word) => SMALL_WORD.test(word)) + 1;
  return words.slice(Math.max(start, end - 3), end);
}
