import type { Fact } from '@/lib/cases/schema';

export interface FactDraft {
  name: string;
  issue: string;
  kind: Fact['kind'];
  value: string;
  currency: string;
  source: string;
}

/** A value from the transcript, to be added as a fact. */
export interface Pin extends FactDraft {
  messageId: string;
}

/** The source starts empty: a correction did not come from where the wrong value did. */
export function toDraft(fact?: Fact): FactDraft {
  return {
    name: fact?.name ?? '',
    issue: fact?.issue ?? '',
    kind: fact?.kind ?? 'text',
    value: String(fact?.value ?? ''),
    currency: fact?.currency ?? '',
    source: '',
  };
}

/** A promise may be of an amount. */
export function takesCurrency({ kind }: FactDraft, fact?: Fact): boolean {
  return kind === 'money' || (kind === fact?.kind && fact.currency !== null);
}

/** A number or a boolean stays one, where what was typed spells one exactly. */
export function typedValue(text: string, before?: Fact['value']): Fact['value'] {
  if (typeof before === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';

  const number = Number(text);
  return typeof before === 'number' && Number.isFinite(number) && String(number) === text
    ? number
    : text;
}
