import type { Fact } from './schema';

/** The value as it was sent, for a program or a model: "740.00 USD". */
export function exactValue({ value, currency }: Pick<Fact, 'value' | 'currency'>): string {
  return currency ? `${value} ${currency}` : String(value);
}
