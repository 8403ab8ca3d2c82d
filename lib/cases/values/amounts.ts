const codes = new Set(Intl.supportedValuesOf('currency'));

/** Codes that are more often words in capitals, as in "ALL 3 bags". */
const WORDS = new Set(['ALL', 'TOP', 'TRY', 'CUP', 'PEN', 'MAD', 'SOS', 'BOB', 'GEL', 'MOP']);

const names = new Map([
  ['€', 'EUR'],
  ['euro', 'EUR'],
  ['euros', 'EUR'],
  ['US$', 'USD'],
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
  return signOf(a) === b || signOf(b) === a;
}

function signOf(currency: string): string | undefined {
  if (!codes.has(currency)) return undefined;
  const format = new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
  });
  return format.format(0).match(/\p{Sc}/u)?.[0];
}

const GAP = "[\\u00a0\\u202f'’]";

/** 1,786.50, 1.786,50, 1 786,50, 1'786.50, 50,01 and 50.01. */
export const NUMBER = [
  '\\d{1,3}(?:,\\d{2,3}){0,8},\\d{3}(?:\\.\\d+)?',
  '\\d{1,3}(?:[. ]\\d{3}){1,8},\\d{2}',
  `\\d{1,3}(?:${GAP}\\d{3}){1,8}(?:[.,]\\d+)?`,
  '\\d{1,3}(?:\\.\\d{3}){2,8}',
  '\\d{1,40}(?:\\.\\d{1,40}|,\\d{1,2})?',
].join('|');

/** A written number as a decimal string, with every digit kept. */
export function toDecimal(number: string): string {
  if (/,\d{1,2}$/.test(number)) return number.replace(/[^\d,-]/g, '').replace(',', '.');
  return number.replace(/\..*\./.test(number) ? /[^\d-]/g : /[^\d.-]/g, '');
}

export function timesThousand(decimal: string): string {
  const [whole, fraction = ''] = decimal.split('.');
  return `${whole}${fraction.padEnd(3, '0').replace(/^\d{3}(?=\d)/, '$&.')}`;
}

/** The same for equal amounts. A ledger's -50.00 is a summary's refund of 50, so signs are dropped. */
export function amountKey(decimal: string): string {
  const [whole = '', fraction = ''] = decimal.replace('-', '').split('.');
  const digits = fraction.slice(0, fraction.search(/(?<!0)0*$/));
  return whole.replace(/^0+(?=\d)/, '') + (digits && `.${digits}`);
}
