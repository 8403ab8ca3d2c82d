import type { DocumentView } from '@/lib/documents/schema';
import type { Dispute, FieldVerdict, GivenVerdict } from '@/lib/reviews/schema';

// A field that only one reviewer added needs a decision either way. So the lead is shown it as one
// that the machine left empty: "correct" leaves it out, and a value adds it.

/** The document as the lead judges it: without confidence or reasons, as its reviewers did. */
export function toSettle(document: DocumentView, dispute: Dispute): DocumentView {
  const added = addedIn(dispute);
  const known = document.fields.filter(({ name }) => !added.has(name));
  const empty = { value: null, finalValue: null, verdict: null, correction: null, checked: false };
  return {
    ...document,
    reasons: undefined,
    fields: [
      ...known.map((field) => ({ ...field, confidence: undefined, threshold: undefined })),
      ...[...added].map((name) => ({ name, ...empty, box: null, span: null })),
    ],
  };
}

/** The lead's verdict on a field if they take this reviewer's side. None if that one gave none. */
export function verdictOf(
  dispute: Dispute,
  side: Dispute['first'],
  name: string,
): GivenVerdict | undefined {
  const given = side.verdicts.find((each) => each.name === name);
  if (given) return given.verdict === 'missed' ? { ...given, verdict: 'corrected' } : given;
  return addedIn(dispute).has(name) ? { name, verdict: 'correct' } : undefined;
}

/** The lead's verdicts as the server takes them. */
export function fromSettled(dispute: Dispute, verdicts: FieldVerdict[]): FieldVerdict[] {
  const added = addedIn(dispute);
  return verdicts.map(({ name, verdict, value }) => {
    if (!added.has(name)) return { name, verdict, value };
    return verdict === 'corrected' ? { name, verdict: 'missed', value } : { name, verdict: null };
  });
}

function addedIn({ first, second }: Dispute): Set<string> {
  const all = [...first.verdicts, ...second.verdicts];
  return new Set(all.filter(({ verdict }) => verdict === 'missed').map(({ name }) => name));
}
