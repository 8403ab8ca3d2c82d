import { findFaults } from '@/lib/documents/document-types/find-faults';
import { reasons } from '@/lib/documents/schema';
import { finalValueOf } from '@/lib/documents/values';
import type { Transaction } from '@/lib/events/transact';
import { asGiven } from './judge-fields';
import { openAgain } from './open-again';
import type { ReviewRow } from './read-review';
import type { Outcome, Standing } from './standing';

/**
 * A sample is judged without its routing reasons, and a second copy of an invoice matches its page
 * perfectly. So where such a reason outlasts the verdicts, the document waits until it is seen.
 */
export function needsFollowUp(
  { document, sample, rules }: Standing,
  outcome: Outcome,
  showFlags = false,
): boolean {
  const wasBlind = sample?.labelledAt === null;
  if (!wasBlind || outcome.rejection !== null || outcome.correctedType !== null) return false;

  const values = outcome.fields.map((field) => ({ name: field.name, value: finalValueOf(field) }));
  const stillTrue = new Set(findFaults(rules, values).map(({ code }) => code)).add('repeat');
  // Only on request: programs rely on one submission finishing a flagged sample.
  if (showFlags) stillTrue.add('flagged');
  return reasons.parse(document.reasons).some(({ code }) => stillTrue.has(code));
}

export async function openFollowUp(
  tx: Transaction,
  review: ReviewRow,
  { fields }: Outcome,
): Promise<void> {
  await openAgain(tx, review, asGiven(fields), {
    kind: 'follow_up',
    sampleOrder: null,
    question: null,
    askedById: null,
    askedAt: null,
  });
}
