import type { Field } from '@/lib/documents/schema';
import { finalValueOf, sameValue } from '@/lib/documents/values';
import type { FieldVerdict, GivenVerdict } from '@/lib/reviews/schema';

/** What a reviewer has decided and not yet submitted. Browsers keep drafts of this shape. */
export interface Draft {
  /** The version that they were looking at. */
  version: number;
  verdicts: GivenVerdict[];
  finalType?: string;
  /** The name of the focused field. */
  focus: string | null;
  /** The text in its editor, while that is open. */
  typed: string | null;
  /** It could be submitted as it came, and they have done nothing to it yet. */
  unseen?: boolean;
}

/** One of the machine's fields, or one that a reviewer added, with the draft's verdict. */
export interface DraftField extends Pick<
  Field,
  'name' | 'value' | 'confidence' | 'threshold' | 'box' | 'span'
> {
  verdict: GivenVerdict['verdict'] | null;
  correction: string | null;
}

export function draftFields(fields: Field[], verdicts: GivenVerdict[]): DraftField[] {
  const given = new Map(verdicts.map((each) => [each.name, each]));
  const added = verdicts
    .filter(({ verdict }) => verdict === 'missed')
    .map(({ name }) => ({ name, value: null, box: null, span: null }));

  return [...fields.filter(({ verdict }) => verdict !== 'missed'), ...added].map((field) => {
    const { verdict = null, value = null } = given.get(field.name) ?? {};
    return { ...field, verdict, correction: value };
  });
}

export function currentValues(fields: DraftField[]): { name: string; value: string | null }[] {
  return fields.map((field) => ({ name: field.name, value: finalValueOf(field) }));
}

export type Judgement = 'correct' | 'invented' | 'unreadable';

export function verdictOn(
  { name, value, verdict }: DraftField,
  judgement: Judgement,
): FieldVerdict {
  if (verdict === 'missed') return { name, verdict: null };
  // A machine that found nothing where there is nothing was right.
  const isRightlyEmpty = judgement === 'invented' && sameValue(value, null);
  return { name, verdict: isRightlyEmpty ? 'correct' : judgement };
}

/** Gives fields their verdicts, or takes them away. Either closes the editor. */
export function withVerdicts(draft: Draft, changes: FieldVerdict[]): Draft {
  const verdicts = new Map(draft.verdicts.map((each) => [each.name, each]));
  for (const { name, verdict, value } of changes) {
    if (verdict) verdicts.set(name, { name, verdict, value: value ?? undefined });
    else verdicts.delete(name);
  }
  return { ...draft, verdicts: [...verdicts.values()], typed: null, unseen: false };
}

/** Turns what is in the editor into the field's verdict. */
export function withEditKept(draft: Draft, field: DraftField | undefined): Draft {
  const { typed: value } = draft;
  if (!field || value === null) return draft;

  const { name } = field;
  if (field.verdict === 'missed') return withVerdicts(draft, [{ name, verdict: 'missed', value }]);
  if (sameValue(value, field.value)) return withVerdicts(draft, [{ name, verdict: 'correct' }]);
  return withVerdicts(draft, [{ name, verdict: 'corrected', value }]);
}

/** The server keeps an earlier verdict unless it is told to take it back. */
export function toSubmit(fields: Field[], verdicts: GivenVerdict[]): FieldVerdict[] {
  const named = new Set(verdicts.map(({ name }) => name));
  const takenBack = fields.filter(({ name, verdict }) => verdict !== null && !named.has(name));
  return [...verdicts, ...takenBack.map(({ name }) => ({ name, verdict: null }))];
}
