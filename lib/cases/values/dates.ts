const months = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

const MONTH =
  '(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)';
const DAY = '\\d{1,2}(?:st|nd|rd|th)?';
const YEAR = '(?:,? (?:19|20)\\d\\d)?';

export const DATE = [
  '\\d{4}-[01]\\d-[0-3]\\d(?:[T ]\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?(?:Z|[+-]\\d\\d:?\\d\\d)?)?',
  '[0-3]?\\d[/.-][0-3]?\\d[/.-](?:19|20)\\d\\d',
  '(?:19|20)\\d\\d/[01]?\\d/[0-3]?\\d',
  `${MONTH}\\.? ${DAY}${YEAR}`,
  `${DAY} (?:of )?${MONTH}${YEAR}`,
].join('|');

/** "05-21" for 2024-05-21 and for May 21, as people leave the year out. 5/6/2024 stays as it is. */
export function dayKey(date: string): string {
  if (/^\d{4}-/.test(date)) return date.slice(5, 10);
  const month = months.findIndex((name) => date.includes(name)) + 1;
  const day = date.match(/\d+/)?.[0];
  return month ? [month, day].map((part) => String(part).padStart(2, '0')).join('-') : date;
}
