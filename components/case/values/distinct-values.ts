import { decimal } from '@/lib/core/money';
import { amountKey } from '@/lib/cases/values/amounts';
import { findInText } from '@/lib/cases/values/find-in-text';
import type { CheckedValue } from '@/lib/cases/values/schema';

/** Each value once. A parameter's bare 90.00 is the summary's $90.00, but €90.00 is another. */
export function distinctValues(all: CheckedValue[]): CheckedValue[] {
  const values = [...new Map(all.map((each) => [`${each.text} ${each.found}`, each])).values()];
  const written = new Set(
    values
      .filter((each) => each.kind === 'amount' && !isBare(each))
      .flatMap(({ text, found }) => findInText(text).map(({ key }) => `${key} ${found}`)),
  );
  return values.filter(
    (each) => !isBare(each) || !written.has(`${amountKey(each.text)} ${each.found}`),
  );
}

function isBare({ kind, text }: CheckedValue): boolean {
  return kind === 'amount' && decimal.safeParse(text).success;
}
