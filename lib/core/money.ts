import { z } from 'zod';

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

/** Every digit that was sent is shown: nothing passes through a float or is rounded. */
export function formatMoney({ amount, currency }: Money): string {
  const digits = amount.split('.')[1]?.length ?? 0;
  if (digits > 20) return `${amount} ${currency}`;

  return new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(amount as Intl.StringNumericLiteral);
}
