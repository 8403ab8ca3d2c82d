import { type ClaimValue, tidy, withSpaces } from './compare';

/** Abbreviations that mean one thing in any case, by the word that they stand for. */
const abbreviations = {
  percent: ['%', 'pct'],
  eur: ['€', 'euro'],
  gbp: ['£'],
  second: ['sec'],
  minute: ['min'],
  hour: ['hr', 'hrs'],
  week: ['wk', 'wks'],
  year: ['yr', 'yrs'],
  kilogram: ['kg', 'kgs'],
  kilometer: ['km', 'kilometre'],
  centimeter: ['cm', 'centimetre'],
  meter: ['metre'],
  liter: ['litre'],
  lb: ['lb', 'lbs'],
  ounce: ['oz'],
  foot: ['ft', 'feet'],
  kW: ['kw'],
  kWh: ['kwh'],
};
const spelledOut = new Map(
  Object.entries(abbreviations).flatMap(([word, short]) => short.map((each) => [each, word])),
);

/** "Business Days" is "business day". In a symbol, such as "mW" or "MBps", case has a meaning. */
export function unitKey(unit: string | null): string {
  return tidy(withSpaces(unit ?? ''))
    .replace(/\bper cent\b/i, '%')
    .replace(/\p{L}+|[%€£]/gu, wordKey);
}

function wordKey(written: string): string {
  const isWord = /^(\p{Lu}{3,}|\p{L}\p{Ll}{2,})$/u.test(written);
  const word = isWord ? stem(written.toLowerCase()) : written;
  return spelledOut.get(word.toLowerCase()) ?? word;
}

/** What a noun shares with its plural: day and days, inch and inches, entry and entries. */
function stem(word: string): string {
  return word
    .replace(/(?<=...)s$/, '')
    .replace(/(?<=ch|sh|x)e$/, '')
    .replace(/ie$/, 'y');
}

export interface Quantity {
  value: ClaimValue | null;
  unit: string | null;
}

const UNIT_LAST = /^(?<amount>[+-]?\d[\d.,–-]*) ?(?<written>[\p{L}\p{Sc}%°]\D{0,40})$/u;
const UNIT_FIRST = /^(?<written>\p{Sc}|[A-Z]{3}(?= )) ?(?<amount>[+-]?\d[\d.,–-]*)$/u;

/** Takes a unit out of the value that it was written in: "30 days" is 30, in days. */
export function quantityOf({ value, unit }: Quantity): Quantity {
  const text = typeof value === 'string' ? tidy(value) : '';
  const { amount, written } = (UNIT_LAST.exec(text) ?? UNIT_FIRST.exec(text))?.groups ?? {};
  if (!amount || !written) return { value, unit };

  const isItsUnit = unit ? restates(written, unit) : isKnownUnit(written);
  return isItsUnit ? { value: amount, unit: unit ?? written } : { value, unit };
}

const currencies = new Set(Intl.supportedValuesOf('currency').map(unitKey));
const knownUnits = new Set([
  ...Intl.supportedValuesOf('unit').map(unitKey),
  ...spelledOut.values(),
]);
const SYMBOL = /^(\p{Sc}|°[CF]|[kKmMGT](B|g|l|L|m|s|V|W|Wh|Hz)|[kKmMGT][bB]ps?)$/u;

/** Many currencies are written "$", so it is any that the claim names, and none by itself. */
function restates(written: string, unit: string): boolean {
  return unitKey(written) === unitKey(unit) || (written === '$' && currencies.has(unitKey(unit)));
}

/** Not every word after a number is a unit: "3 March" and "5 April" must still be compared. */
function isKnownUnit(written: string): boolean {
  const key = unitKey(written);
  return currencies.has(key) || knownUnits.has(key.split(' ').at(-1) ?? '') || SYMBOL.test(written);
}
