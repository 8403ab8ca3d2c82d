import { fold, isFiller, monthOf } from './calendar-words';

export const dateOrders = ['dmy', 'mdy', 'ymd'] as const;
export type DateOrder = (typeof dateOrders)[number];

const timeOfDay = /[t, ]+\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]\.?m\.?)? ?(z|utc|[+-]\d\d:?\d\d)?$/;

/**
 * The days, as "2026-03-01", that a text may mean. "01/03/2026" means two unless the order is
 * known. A year in four digits or a month's name settles what it can, whatever the order.
 */
export function readDate(text: string, order?: DateOrder): string[] {
  const plain = fold(text).replace(timeOfDay, '');
  if (/[^\p{L}\d ,./'’-]/u.test(plain)) return [];

  const numbers = plain.match(/\d+/g) ?? [];
  const words = plain.match(/\p{L}+/gu) ?? [];
  if (words.some((word) => !monthOf(word) && !isFiller(word))) return [];

  const [month, ...otherMonths] = words.flatMap((word) => monthOf(word) ?? []);
  if (otherMonths.length > 0) return [];
  const days = month ? readWithMonth(numbers, month, order) : readNumbers(numbers, order);
  return [...new Set(days.filter((day) => day !== null))];
}

function readWithMonth(numbers: string[], month: number, order?: DateOrder): (string | null)[] {
  const [first, last] = numbers;
  if (!first || !last || numbers.length > 2) return [];
  const yearIsFirst = first.length === 4 || (order === 'ymd' && last.length < 4);
  return [toDay([first, String(month), last], yearIsFirst ? 'ymd' : 'dmy')];
}

function readNumbers(numbers: string[], order?: DateOrder): (string | null)[] {
  const [first = ''] = numbers;
  if (numbers.length === 1 && first.length === 8) {
    const orders = order ? [order, 'ymd' as const] : dateOrders;
    const days = orders.map((each) => toDay(splitDigits(first, each), each));
    return order && days[0] ? [days[0]] : days;
  }
  if (numbers.length !== 3) return [];
  if (first.length === 4) return [toDay(numbers, 'ymd')];
  return (order ? [order] : dateOrders).map((each) => toDay(numbers, each));
}

function splitDigits(digits: string, order: DateOrder): string[] {
  const parts = order === 'ymd' ? /(.{4})(..)(..)/ : /(..)(..)(.{4})/;
  return parts.exec(digits)?.slice(1) ?? [];
}

function toDay(parts: string[], order: DateOrder): string | null {
  const part = (letter: string): string => parts[order.indexOf(letter)] ?? '';
  const year = part('y').length === 2 ? withCentury(part('y')) : part('y');
  const day = `${year}-${part('m').padStart(2, '0')}-${part('d').padStart(2, '0')}`;
  if (!/^(1[89]|2[01])\d\d-\d\d-\d\d$/.test(day)) return null;

  // Date takes 30 February for a day in March.
  return new Date(day).getUTCDate() === Number(part('d')) ? day : null;
}

/** As POSIX has it: from 1969 to 2068. */
function withCentury(year: string): string {
  return (year >= '69' ? '19' : '20') + year;
}
