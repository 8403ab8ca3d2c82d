const codes = new Set(Intl.supportedValuesOf('currency'));

/** Codes that are more often words in capitals, as in "ALL 3 bags". */
const WORDS = new Set(['ALL', 'TOP', 'TRY', 'CUP', 'PEN', 'MAD', 'SOS', 'BOB', 'GEL', 'MOP']);

const names = new Map([
  ['€', 'EUR'],
  ['euro', 'EUR'],
  ['euros', 'EUR'],
  ['US$', 'USD'],
  ['R$', 'BRL'],
  ['dollar', '$'],
  ['dollars', '$'],
]);

export function isCurrencyCode(code: string): boolean {
  return codes.has(code);
}

/** A currency's code, or its sign where several share that: "$" is not taken for USD. */
export function currencyIn(word: string): string | null {
  const named = names.get(word) ?? names.get(word.toLowerCase());
  if (named) return named;
  return /^\p{Sc}$/u.test(word) || (codes.has(word) && !WORDS.has(word)) ? word : null;
}

/** Whether two amounts can be in one currency. One that names none can be in any. */
export function mayBeSameCurrency(a: string | null, b: string | null): boolean {
  if (a === null || b === null || a === b) return true;
  return styleOf(a).sign === b || styleOf(b).sign === a;
}

/** How many decimals a currency has: 2 for euros, 0 for yen, and 3 for some dinars. */
export function placesOf(currency: string): number {
  return styleOf(currency).places;
}

interface Style {
  sign?: string;
  places: number;
}

/** Building a formatter is slow, and there are only so many currencies. */
const styles = new Map<string, Style>();

function styleOf(currency: string): Style {
  if (!codes.has(currency)) return { places: 2 };
  let style = styles.get(currency);
  if (!style) {
    const zero = new Intl.NumberFormat('en', {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
    }).format(0);
    style = { sign: zero.match(/\p{Sc}/u)?.[0], places: zero.match(/0\.(0+)/)?.[1]?.length ?? 0 };
    styles.set(currency, style);
  }
  return style;
}

const CODE = [...codes].filter((code) => !WORDS.has(code)).join('|');
export const CURRENCY = `(?:\\p{Sc}|\\b(?:${CODE}|[Ee]uros?|[Dd]ollars?)\\b)`;
export const BEFORE_CURRENCY = `\\s?${CURRENCY}(?!\\s?\\d)`;

const GAP = "[\\u00a0\\u2009\\u202f'’]";
const SPACED = '\\d{1,3}(?: \\d{3}){1,8}(?:[.,]\\d{1,2})?(?!\\d)';

/** 1,786.50, 1.786,50, 1 786,50, 1'786.50, 50,01 and 50.01. */
export const NUMBER = [
  '\\d{1,3}(?:,\\d{2,3}){0,8},\\d{3}(?:\\.\\d+)?',
  '\\d{1,3}(?:[. ]\\d{3}){1,8},\\d{2}',
  `\\d{1,3}(?:${GAP}\\d{3}){1,8}(?:[.,]\\d+)?`,
  // An ordinary space also parts two numbers, as in "$5 100 times", so it needs a currency.
  `${SPACED}(?=${BEFORE_CURRENCY})`,
  `(?=${SPACED})(?<=${CURRENCY}\\s?)(?<![$£])${SPACED}`,
  '\\d{1,3}(?:\\.\\d{3}){2,8}',
  '\\d{1,40}(?:\\.\\d{1,40}|,\\d{1,2})?',
].join('|');

/** A written number as a decimal string, with every digit kept. */
export function toDecimal(number: string): string {
  if (/,\d{1,2}$/.test(number)) return number.replace(/[^\d,-]/g, '').replace(',', '.');
  return number.replace(/\..*\./.test(number) ? /[^\d-]/g : /[^\d.-]/g, '');
}

/** 1.500 is fifteen hundred in much of the world, and one and a half in the rest. */
export function mayBeThousands(number: string): boolean {
  return /^-?[1-9]\d{0,2}\.\d{3}$/.test(number);
}

const scales = Object.entries({
  3: '[kK]| thousand',
  5: ' lakhs?',
  6: '[mM]|MM| ?mn| [Mm]illion(?:s|en)?| Mio',
  7: ' crores?',
  9: '[bB]| ?bn| [Bb]illion| Mrd',
});

/** What follows the number in "$5k" and "$1.2 million". */
export const SCALE = `(?:${scales.map(([, words]) => words).join('|')})\\b`;

export function zerosOf(scale: string): number {
  return Number(scales.find(([, words]) => new RegExp(`^(${words})$`).test(scale))?.[0] ?? 0);
}

/** Times a power of ten, which may be negative. */
export function movePoint(decimal: string, places: number): string {
  const [whole = '', fraction = ''] = decimal.replace('-', '').split('.');
  const zeros = '0'.repeat(Math.abs(places));
  const digits = zeros + whole + fraction + zeros;
  const point = zeros.length + whole.length + places;
  const moved = amountKey(`${digits.slice(0, point)}.${digits.slice(point)}`);
  return decimal.startsWith('-') ? `-${moved}` : moved;
}

/** The same for equal amounts. A ledger's -50.00 is a summary's refund of 50, so signs are dropped. */
export function amountKey(decimal: string): string {
  const [whole = '', fraction = ''] = decimal.replace('-', '').split('.');
  const digits = fraction.slice(0, fraction.search(/(?<!0)0*$/));
  return whole.replace(/^0+(?=\d)/, '') + (digits && `.${digits}`);
}
