import { compareDecimals, decimal } from '@/lib/core/money';

/** Typed text as a JSON number, unless that would change it. */
export function readNumber(text: string): { value: number | string; error: string | null } {
  const digits = text.trim();
  if (!decimal.safeParse(digits).success) {
    return { value: text, error: 'Give a number, with a point for decimals.' };
  }
  const value = Number(digits);
  const held = value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 });
  return compareDecimals(held, digits) === 0
    ? { value, error: null }
    : { value: text, error: 'This would be rounded as a number. Give at most 15 digits.' };
}
