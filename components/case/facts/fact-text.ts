import type { Fact } from '@/lib/cases/schema';
import { formatMoney } from '@/lib/core/money';

export function factText({ value, currency }: Pick<Fact, 'value' | 'currency'>): string {
  return currency ? formatMoney({ amount: String(value), currency }) : String(value);
}
