import { useDraft } from '@/components/ui/use-draft';
import { findFaults } from '@/lib/documents/document-types/find-faults';
import type { TypeRules } from '@/lib/documents/document-types/schema';
import type { DocumentView, Reason } from '@/lib/documents/schema';
import type { FieldVerdict, GivenVerdict } from '@/lib/reviews/schema';
import { reasonsOf } from './attention';
import {
  currentValues,
  type Draft,
  draftFields,
  type Judgement,
  verdictOn,
  withEditKept,
  withVerdicts,
} from './draft';
import { isOpen, type Layout, layOutRows, lineAway, lineOf, nextOpen, type Row } from './rows';

export interface Verdicts extends Layout {
  current: Row | undefined;
  typed: string | null;
  seenVersion: number;
  unseen: boolean;
  finalType: string;
  /** The verdicts as they would be sent now, with an open edit kept. */
  given: GivenVerdict[];
  /** What the type's rules say of the values as they are now. Null where they are not asked. */
  faults: Reason[] | null;
  focus(name: string): void;
  move(step: 1 | -1): void;
  moveLine(step: 1 | -1): void;
  /** Each of these acts on the focused field. */
  judge(verdict: Judgement): void;
  judgeLine(verdict: Judgement): void;
  give(verdict: GivenVerdict): void;
  confirm(): void;
  clear(): void;
  edit(): void;
  type(text: string): void;
  keepEdit(): void;
  cancelEdit(): void;
  add(fields: { name: string; value: string }[]): void;
  changeType(name: string): void;
  see(version: number): void;
  discard(): void;
}

interface Start {
  /** Names the draft, which outlasts a reload. */
  name: string;
  version: number;
  verdicts: GivenVerdict[];
  finalType: string;
}

export function useVerdicts(
  document: DocumentView,
  rules: TypeRules | undefined,
  { name, ...start }: Start,
): Verdicts {
  const unseen = start.verdicts.length > 0 || document.fields.length === 0;
  const blank: Draft = { ...start, focus: null, typed: null, unseen };
  const [draft, setDraft, discard] = useDraft(name, blank);

  const finalType = draft.finalType ?? document.documentType;
  // A failing check is a routing reason, so it is not shown on a sample either.
  const isChecked = rules && document.reasons && finalType === document.documentType;

  function assess(of: Draft): Layout & Pick<Verdicts, 'faults'> {
    const fields = draftFields(document.fields, of.verdicts);
    const faults = isChecked ? findFaults(rules, currentValues(fields)) : null;
    return { faults, ...layOutRows(fields, { reasons: reasonsOf(document), faults }, of) };
  }

  const { rows, blocks, faults } = assess(draft);
  const current = rows.find((row) => row.focused);
  const index = current ? rows.indexOf(current) : -1;

  const focusOn = (from: Draft, row: { name: string } | undefined = current): void =>
    setDraft({ ...from, focus: row?.name ?? null });
  // A verdict may mend a check or break one, and so change which fields need a look.
  const goOn = (from: Draft, done = current, otherwise?: Row): void =>
    focusOn(from, (done && nextOpen(assess(from).rows, done.name)) ?? otherwise);

  // An editor that was only opened is no verdict. It takes Enter to call the value correct.
  const shown = current?.correction ?? current?.value ?? '';
  const left = draft.typed === shown ? { ...draft, typed: null } : withEditKept(draft, current);
  const edit = (): void => focusOn({ ...draft, typed: draft.typed ?? shown });

  return {
    rows,
    blocks,
    current,
    faults,
    finalType,
    typed: draft.typed,
    seenVersion: draft.version,
    unseen: left.unseen ?? false,
    given: left.verdicts,
    focus: (name) => name !== current?.name && focusOn(left, { name }),
    move: (step) => focusOn(left, rows[index + step]),
    moveLine: (step) => current && focusOn(left, lineAway(rows, current, step)),
    judge: (verdict) =>
      current && goOn(withVerdicts(draft, [verdictOn(current, verdict)]), current, rows[index + 1]),
    judgeLine(verdict) {
      if (!current) return;
      const line = lineOf(rows, current);
      goOn(withVerdicts(left, lineVerdicts(line, verdict)), current, lineAway(rows, current, 1));
    },
    give: (verdict) => goOn(withVerdicts(draft, [verdict])),
    confirm() {
      if (!current || !isOpen(current)) return goOn(withVerdicts(left, []));
      if (isMissing(current, faults)) return edit();
      goOn(withVerdicts(left, [verdictOn(current, 'correct')]));
    },
    clear: () => current && focusOn(withVerdicts(draft, [{ name: current.name, verdict: null }])),
    edit,
    type: (typed) => setDraft({ ...draft, typed }),
    keepEdit: () => goOn(withEditKept(draft, current)),
    cancelEdit: () => setDraft({ ...draft, typed: null }),
    add: (added) =>
      focusOn(
        withVerdicts(
          left,
          added.map((field) => ({ ...field, verdict: 'missed' })),
        ),
        added[0],
      ),
    changeType: (finalType) => setDraft({ ...left, finalType, unseen: false }),
    see: (version) => setDraft({ ...draft, version }),
    discard,
  };
}

/** "Correct" spares the cells that have a verdict. */
function lineVerdicts(line: Row[], verdict: Judgement): FieldVerdict[] {
  return line
    .filter((row) => verdict !== 'correct' || row.verdict === null)
    .map((row) => verdictOn(row, verdict));
}

/** Enter must not wave a required field through while it is empty. */
function isMissing({ name }: Row, faults: Reason[] | null): boolean {
  return (
    faults?.some(({ code, fields }) => code === 'missing_field' && fields?.includes(name)) ?? false
  );
}
