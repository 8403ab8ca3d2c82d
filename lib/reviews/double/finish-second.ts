import { compareReviews } from '@/lib/agreement/compare-reviews';
import { rollUpAgreement } from '@/lib/agreement/roll-up-agreement';
import { observeLabel } from '@/lib/drift/observe-label';
import type { Transaction } from '@/lib/events/transact';
import { aboutDocument, decide, type Decision, type Standing } from '../standing';
import { closeReview } from '../store-outcome';
import { disagreementOf, findSubmitted, type Opinion, opinionOf } from './disagreement';
import { openDispute } from './dispute';

/** It leaves the document as it is: it either confirms the label, or calls in a QA lead. */
export async function finishSecond(
  tx: Transaction,
  id: string,
  standing: Standing,
  decision: Decision & { answer?: string },
): Promise<void> {
  const { document, verdicts } = standing;
  const asArrived = { ...standing, document: { ...document, correctedType: null }, verdicts: [] };
  const outcome = decide(asArrived, decision);
  const second = opinionOf(outcome);

  await countOnce(tx, standing, second);
  await closeReview(tx, id, standing, {
    ...outcome,
    note: decision.answer || undefined,
    revision: null,
  });

  const disagreement = disagreementOf(standing, { ...document, verdicts }, second);
  const { subjectId, data } = aboutDocument(document);
  const agrees = !disagreement.exists;
  tx.emit({ type: 'review.second_submitted', subjectId, data: { ...data, agrees } });

  if (agrees) await observeLabel(tx, document.id);
  else await openDispute(tx, standing, disagreement);
}

/** A second review that follows an undone one is no longer independent. */
async function countOnce(tx: Transaction, standing: Standing, second: Opinion): Promise<void> {
  const { document } = standing;
  const earlier = await tx.db.review.count({
    where: { documentId: document.id, kind: 'second', submittedAt: { not: null } },
  });
  const first = earlier === 0 && (await findSubmitted(tx, document.id, 'blind'));
  if (!first) return;
  await rollUpAgreement(tx, document, compareReviews(standing, first.verdicts, second.verdicts));
}
