/** "1 fact", "2,646 labels". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;
}

/** A share that someone chose, without needless digits: "5%", "0.25%". */
export function percentage(share: number): string {
  return share.toLocaleString('en-US', { style: 'percent', maximumSignificantDigits: 3 });
}

/** A name from code as words: "orderId" and "order_id" both give "Order id". */
export function humanize(name: string): string {
  const words = name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .trim()
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1) || name;
}

/** "a, b and c", or "a, b, c, d, e and 12 more". */
export function listSome(items: string[], most = 5): string {
  const rest = items.length - most;
  const shown =
    rest > 1 ? [...items.slice(0, most), `${rest.toLocaleString('en-US')} more`] : items;
  return listAll(shown);
}

const withAnd = new Intl.ListFormat('en-GB');
const withOr = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "a, b and c". */
export function listAll(items: Iterable<string>): string {
  return withAnd.format(items);
}

/** "a, b or c". */
export function listEither(items: Iterable<string>): string {
  return withOr.format(items);
}

/** Someone's text within a sentence, cut short where it is long. */
export function quote(text: string): string {
  const start = [...text.slice(0, 120)].slice(0, 60).join('');
  return start === text ? `"${text}"` : `"${start}…"`;
}
