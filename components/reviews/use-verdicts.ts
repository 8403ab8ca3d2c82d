import { useDraft } from '@/components/ui/use-draft';
import type { Review } from '@/lib/reviews/schema';
import {
  type Draft,
  type DraftVerdict,
  type Row,
  rowsOf,
  withEditKept,
  withVerdict,
} from './draft';

export interface Verdicts {
  rows: Row[];
  current: Row | undefined;
  typed: string | null;
  seenVersion: number;
  /** What submitting now would send, with an open edit kept. */
  toSubmit: DraftVerdict[];
  focus(name: string): void;
  move(step: 1 | -1): void;
  /** Each of these acts on the focused field. */
  judge(verdict: 'correct' | 'invented' | 'unreadable'): void;
  clear(): void;
  edit(): void;
  type(text: string): void;
  keepEdit(): void;
  cancelEdit(): void;
  add(name: string, value: string): void;
  see(version: number): void;
  discard(): void;
}

/** The draft of one review, which outlasts a reload. */
export function useVerdicts({ id, version, document }: Review): Verdicts {
  const blank: Draft = { version, verdicts: [], focus: null, typed: null };
  const [draft, setDraft, discard] = useDraft(`review:${id}`, blank);
  const rows = rowsOf(document.fields, draft);
  const index = rows.findIndex((row) => row.focused);
  const current = rows[index];

  const focusOn = (from: Draft, name = current?.name ?? null): void =>
    setDraft({ ...from, focus: name });
  const goOn = (from: Draft): void => focusOn(from, rows[index + 1]?.name);

  // An editor that was only opened is no verdict. It takes Enter to call the value correct.
  const shown = current?.correction ?? current?.value ?? '';
  const left = draft.typed === shown ? { ...draft, typed: null } : withEditKept(draft, current);

  return {
    rows,
    current,
    typed: draft.typed,
    seenVersion: draft.version,
    toSubmit: left.verdicts,
    focus: (name) => name !== current?.name && focusOn(left, name),
    move: (step) => focusOn(left, rows[index + step]?.name),
    judge: (verdict) => current && goOn(withVerdict(draft, current.name, { verdict })),
    clear: () => current && setDraft(withVerdict(draft, current.name)),
    edit: () => focusOn({ ...draft, typed: draft.typed ?? shown }),
    type: (typed) => setDraft({ ...draft, typed }),
    keepEdit: () => goOn(withEditKept(draft, current)),
    cancelEdit: () => setDraft({ ...draft, typed: null }),
    add: (name, value) => focusOn(withVerdict(left, name, { verdict: 'missed', value }), name),
    see: (version) => setDraft({ ...draft, version }),
    discard,
  };
}
