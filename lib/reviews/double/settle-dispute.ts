import { invalid } from '@/lib/core/error';
import { viewDocument } from '@/lib/documents/document-view';
import type { Transaction } from '@/lib/events/transact';
import { changedValues } from '../changes';
import {
  aboutDocument,
  type Decision,
  judge,
  type Outcome,
  reject,
  type Standing,
} from '../standing';
import { closeReview, statusAfter, storeOutcome } from '../store-outcome';
import { disagreementOf, findSubmitted } from './disagreement';
import { markDisputed } from './dispute';

const REASON = 'A QA lead checked it again.';

/** The lead's verdicts become the label. Downstream hears of it only if its result changes. */
export async function settleDispute(
  tx: Transaction,
  id: string,
  standing: Standing,
  decision: Decision,
): Promise<void> {
  const { document } = standing;
  const outcome = await weigh(tx, standing, decision);
  const before = await viewDocument(tx, document.id);

  await closeReview(tx, id, standing, outcome);
  await markDisputed(tx, document.id, null);
  await storeOutcome(tx, standing, outcome, statusAfter(outcome));
  tx.emit({ type: 'review.settled', ...aboutDocument(document) });

  const after = await viewDocument(tx, document.id);
  const changes = changedValues(before.fields, after.fields);
  const downstream = { subjectId: document.id, caseId: document.caseId ?? undefined };
  if (after.rejection !== before.rejection) {
    tx.emit({ ...downstream, type: 'document.rejected', data: after });
  } else if (changes.length > 0 || after.finalType !== before.finalType) {
    const data = { ...after, reason: REASON, changes };
    tx.emit({ ...downstream, type: 'document.amended', data });
  }
}

/** Agreed verdicts stay. A disputed verdict or type never stands by default. */
async function weigh(tx: Transaction, standing: Standing, decision: Decision): Promise<Outcome> {
  const { document, verdicts } = standing;
  const second = await findSubmitted(tx, document.id, 'second');
  const disputed = new Set(
    second ? disagreementOf(standing, { ...document, verdicts }, second).fields : [],
  );
  const agreed = { ...standing, verdicts: verdicts.filter(({ name }) => !disputed.has(name)) };
  if ('reason' in decision) return reject(agreed, decision.reason);

  for (const { name } of decision.fields) disputed.delete(name);
  const open = [...disputed].map((name) => ({
    pointer: '/fields',
    detail: `The reviewers disagree on "${name}". Give your verdict on it, or null to leave out a field that one of them added.`,
  }));
  if (second && second.correctedType !== document.correctedType && !decision.finalType) {
    open.push({
      pointer: '/finalType',
      detail: 'The reviewers disagree on the type. Give the right one as "finalType".',
    });
  }
  if (open.length > 0) throw invalid(...open);

  // It is the fields that are settled: a repeat that was rejected stays rejected.
  return { ...judge(agreed, decision), rejection: document.rejection };
}
