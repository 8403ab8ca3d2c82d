import { z } from 'zod';
import { listAll } from './words';

export const decimal = z
  .string('Send an amount as a decimal string, such as "740.00".')
  .max(40)
  .regex(/^-?\d+(\.\d+)?$/, 'Write an amount with digits and a point, such as "740.00".');

export const currency = z
  .string()
  .regex(/^[A-Za-z]{3}$/, 'Give a currency as its three letters, such as "USD".')
  .toUpperCase();

export const money = z.object({ amount: decimal, currency });
export type Money = z.output<typeof money>;

/** Negative, zero or positive, as for sorting. Exact at any length: "30" equals "30.0". */
export function compareDecimals(a: string, b: string): number {
  const places = Math.max(placesOf(a), placesOf(b));
  return Math.sign(Number(toUnits(a, places) - toUnits(b, places)));
}

export function addDecimals(a: string, b: string): string {
  const places = Math.max(placesOf(a), placesOf(b));
  return fromUnits(toUnits(a, places) + toUnits(b, places), places);
}

export function subtractDecimals(a: string, b: string): string {
  return addDecimals(a, multiplyDecimals(b, '-1'));
}

export function multiplyDecimals(a: string, b: string): string {
  return fromUnits(toUnits(a) * toUnits(b), placesOf(a) + placesOf(b));
}

/** One spelling for each amount, with no fewer than so many places: "030.50" gives "30.5". */
export function shortestDecimal(amount: string, places = 0): string {
  const trimmed = amount.includes('.') ? amount.replace(/\.?0*$/, '') : amount;
  const kept = Math.max(places, placesOf(trimmed));
  return fromUnits(toUnits(trimmed, kept), kept);
}

function toUnits(amount: string, places = placesOf(amount)): bigint {
  return BigInt(amount.replace('.', '') + '0'.repeat(places - placesOf(amount)));
}

function fromUnits(units: bigint, places: number): string {
  const digits = sizeOf(units.toString()).padStart(places + 1, '0');
  const size = places > 0 ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
  return units < 0n ? `-${size}` : size;
}

/** An amount without its sign: which sign pays out is an integration's own convention. */
export function sizeOf(amount: string): string {
  return amount.replace(/^-/, '');
}

export function placesOf(amount: string): number {
  return amount.split('.')[1]?.length ?? 0;
}

/** Every digit that was sent is shown: nothing passes through a float or is rounded. */
export function formatMoney({ amount, currency }: Money): string {
  const digits = placesOf(amount);
  if (digits > 20) return `${amount} ${currency}`;

  return new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(amount as Intl.StringNumericLiteral);
}

/** "€400.00 and $500.00". */
export function formatAmounts(amounts: Money[]): string {
  return listAll(amounts.map(formatMoney));
}
