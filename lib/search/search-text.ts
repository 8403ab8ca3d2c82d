// What is stored and what is asked for are folded alike, here and not in SQL, whose idea of letter
// case depends on the database's locale. A line break never survives folding, so it can part values.

const thousandsSeparator = /(?<=\d),(?=\d{3}(?!\d))/g;
/** Not a piece of a date, a time or an identifier. Unbounded, it could overflow the stack. */
const numberByItself = /(?<![\p{L}\d][.:/_-]?)\d{1,40}(?:\.\d{1,40})?(?![.:/_-]?\d)/gu;
const amount = /^(?:\p{Sc} ?)?(\d+(?:\.\d+)?)(?: ?\p{Sc})?$/u;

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

function withoutIdleZeros(number: string): string {
  return number.replace(/(\.\d*[1-9])0+$|\.0+$/, '$1');
}

/** Each value on a line, and each number in them on a line of its own. */
export function toSearchText(values: string[]): string {
  const lines = values.map(fold);
  const numbers = lines.flatMap((line) => line.match(numberByItself) ?? []).map(withoutIdleZeros);
  return `\n${[...new Set([...lines, ...numbers])].join('\n')}\n`;
}

/** A search text matches if it contains any of these. "$1,786" also finds 1786.00, but not 17860. */
export function toNeedles(query: string): string[] {
  const folded = fold(query);
  if (folded === '') return [];

  const [, number] = amount.exec(folded) ?? [];
  return number ? [folded, `\n${withoutIdleZeros(number)}\n`] : [folded];
}
