import type { z } from 'zod';
import { operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { needsFollowUp, openFollowUp } from './follow-up';
import { lockHeldReview } from './lease';
import { viewReview } from './read-review';
import type { ReasonedMove, review, Submission } from './schema';
import { judge, lockStanding, type Outcome, reject, type Standing } from './standing';
import { closeReview, statusAfter, storeOutcome } from './store-outcome';
import { tellOfReview } from './tell-downstream';

export const submitReview = operation('reviews.work', (ctx, input: Submission & { id: string }) =>
  transact(ctx, (tx) => finish(tx, input, (standing) => judge(standing, input))),
);

export const rejectDocument = operation(
  'reviews.work',
  (ctx, input: ReasonedMove & { id: string }) =>
    transact(ctx, (tx) => finish(tx, input, (standing) => reject(standing, input.reason))),
);

async function finish(
  tx: Transaction,
  { id, version, answer, showFlags }: Omit<Submission, 'fields'> & { id: string },
  decide: (standing: Standing) => Outcome,
): Promise<z.input<typeof review>> {
  const held = await lockHeldReview(tx, id, version);
  const standing = await lockStanding(tx, held.documentId);
  const outcome = decide(standing);
  const waits = needsFollowUp(standing, outcome, showFlags);

  await closeReview(tx, id, standing, { ...outcome, note: answer || undefined });
  await storeOutcome(tx, standing, outcome, waits ? 'in_review' : statusAfter(outcome));
  if (waits) await openFollowUp(tx, held, outcome);

  const view = await viewReview(tx, id);
  tellOfReview(tx, id, standing, view.document);
  return view;
}
