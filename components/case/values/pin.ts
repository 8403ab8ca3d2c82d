import type { Fact } from '@/lib/cases/schema';
import type { ExactValue } from '@/lib/cases/values/schema';
import type { Pin } from '../facts/fact-draft';

/** A value as a fact. Where the tool named no currency for an amount, the person gives it. */
export function toPin(exact: ExactValue, facts: Pick<Fact, 'name'>[]): Pin {
  const { kind, label, value, decimal, currency, of, tool, messageId } = exact;
  const money =
    kind === 'amount' && decimal
      ? ({ kind: 'money', value: decimal, currency: currency ?? '' } as const)
      : null;
  const base = of ? `${label} of ${of}` : label;
  let name = base;
  for (let number = 2; facts.some((fact) => fact.name === name); number++) {
    name = `${base} (${number})`;
  }
  return {
    name,
    issue: '',
    source: tool ?? 'Transcript',
    messageId,
    ...(money ?? { kind: kind === 'amount' ? 'text' : kind, value, currency: '' }),
  };
}

export function isPinned({ value, decimal, messageId }: ExactValue, facts: Fact[]): boolean {
  return facts.some(
    (fact) => fact.messageId === messageId && (fact.value === value || fact.value === decimal),
  );
}
