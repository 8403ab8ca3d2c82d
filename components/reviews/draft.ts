import type { Field } from '@/lib/documents/schema';
import { sameValue, type Verdict } from '@/lib/documents/values';

export interface DraftVerdict {
  name: string;
  verdict: Verdict;
  value?: string;
}

/** What a reviewer has decided and not yet submitted. */
export interface Draft {
  /** The version of the review that they were looking at. */
  version: number;
  verdicts: DraftVerdict[];
  /** The name of the focused field. */
  focus: string | null;
  /** The text in its editor, while that is open. */
  typed: string | null;
}

export type RowState = Verdict | 'editing' | 'unchecked';

/** A field as the screen shows it: one of the machine's, or one that the reviewer added. */
export interface Row extends Pick<Field, 'name' | 'value' | 'confidence' | 'box'> {
  added: boolean;
  correction: string | undefined;
  state: RowState;
  focused: boolean;
}

export function rowsOf(fields: Field[], { verdicts, focus, typed }: Draft): Row[] {
  const given = new Map(verdicts.map((each) => [each.name, each]));
  const added = verdicts.filter(({ verdict }) => verdict === 'missed');
  const all = [...fields, ...added.map(({ name }) => ({ name, value: null, box: null }))];
  const focused = all.find(({ name }) => name === focus) ?? all[0];

  return all.map((field) => {
    const { verdict, value } = given.get(field.name) ?? {};
    return {
      ...field,
      added: verdict === 'missed',
      correction: value,
      state: field === focused && typed !== null ? 'editing' : (verdict ?? 'unchecked'),
      focused: field === focused,
    };
  });
}

/** Gives a field its verdict, or without one takes its verdict away. Either closes the editor. */
export function withVerdict(draft: Draft, name: string, given?: Omit<DraftVerdict, 'name'>): Draft {
  const verdicts = new Map(draft.verdicts.map((each) => [each.name, each]));
  if (given) verdicts.set(name, { name, ...given });
  else verdicts.delete(name);
  return { ...draft, verdicts: [...verdicts.values()], typed: null };
}

/** Turns what is in the editor into the row's verdict. */
export function withEditKept(draft: Draft, row: Row | undefined): Draft {
  const { typed: value } = draft;
  if (!row || value === null) return draft;
  if (row.added) return withVerdict(draft, row.name, { verdict: 'missed', value });
  if (sameValue(value, row.value)) return withVerdict(draft, row.name, { verdict: 'correct' });
  return withVerdict(draft, row.name, { verdict: 'corrected', value });
}
