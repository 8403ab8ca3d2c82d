import { amountKey, CURRENCY, mayBeThousands, NUMBER, toDecimal } from '@/lib/cases/values/amounts';

// What is stored and what is asked for are folded alike, here and not in SQL, whose idea of letter
// case depends on the database's locale. A line break never survives folding, so it can part values.

const thousandsSeparator = /(?<=\d),(?=\d{3}(?!\d))/g;
/** Not a piece of a date, a time or an identifier. */
const numberByItself = new RegExp(
  `(?=\\d)(?<![\\p{L}\\d][.:/_-]?)(?:${NUMBER})(?![.:/_-]?\\d)`,
  'gu',
);
const amount = new RegExp(
  `^-?(?:(?:US|R)?${CURRENCY}\\s?)?-?(${NUMBER})(?:\\s?${CURRENCY})?$`,
  'iu',
);

/** Without letter case, accents, thousands separators or runs of white space. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .toUpperCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(thousandsSeparator, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What a written number may stand for. */
function readingsOf(number: string): string[] {
  const key = amountKey(toDecimal(number));
  return mayBeThousands(number) ? [key, number.replace('.', '')] : [key];
}

/** Each value on a line, and each number in them on a line of its own. */
export function toSearchText(values: string[]): string {
  const lines = values.map(fold);
  const numbers = values.flatMap((value) => value.match(numberByItself) ?? []).flatMap(readingsOf);
  return `\n${[...new Set([...lines, ...numbers])].join('\n')}\n`;
}

/** A search text matches if it contains any of these. "$1,786" also finds 1786.00, but not 17860. */
export function toNeedles(query: string): string[] {
  const folded = fold(query);
  if (folded === '') return [];

  const [, number] = amount.exec(query.trim()) ?? [];
  return [folded, ...(number ? readingsOf(number) : []).map((key) => `\n${key}\n`)];
}
