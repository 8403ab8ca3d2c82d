import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { requirePermission } from '@/lib/core/permissions';
import { transact, type Transaction } from '@/lib/events/transact';
import { finishSecond } from './double/finish-second';
import { followReview } from './double/follow-label';
import { settleDispute } from './double/settle-dispute';
import { needsFollowUp, openFollowUp } from './follow-up';
import { lockHeldReview } from './lease';
import { type ReviewRow, viewReview } from './read-review';
import type { ReasonedMove, review, Submission } from './schema';
import { decide, type Decision, lockStanding, type Standing } from './standing';
import { closeReview, statusAfter, storeOutcome } from './store-outcome';
import { tellOfReview } from './tell-downstream';

type Input = Decision & Omit<Submission, 'fields'> & { id: string };
type View = z.input<typeof review>;

export const submitReview = operation('reviews.work', (ctx, input: Submission & { id: string }) =>
  finish(ctx, input),
);

export const rejectDocument = operation(
  'reviews.work',
  (ctx, input: ReasonedMove & { id: string }) => finish(ctx, input),
);

function finish(ctx: Context, input: Input): Promise<View> {
  return transact(ctx, async (tx) => {
    const held = await lockHeldReview(tx, input.id, input.version);
    const standing = await lockStanding(tx, held.documentId);
    switch (held.kind) {
      case 'second':
        await finishSecond(tx, held.id, standing, input);
        return viewReview(tx, held.id);
      case 'settlement':
        requirePermission(tx.actor, 'reviews.settle');
        await settleDispute(tx, held.id, standing, input);
        return viewReview(tx, held.id);
      default:
        return finishOwn(tx, held, standing, input);
    }
  });
}

/** The review that gives a document its result. */
async function finishOwn(
  tx: Transaction,
  held: ReviewRow,
  standing: Standing,
  input: Input,
): Promise<View> {
  const outcome = decide(standing, input);
  const waits = needsFollowUp(standing, outcome, input.showFlags);

  await closeReview(tx, held.id, standing, { ...outcome, note: input.answer || undefined });
  if (!waits) await followReview(tx, standing, outcome);
  await storeOutcome(tx, standing, outcome, waits ? 'in_review' : statusAfter(outcome));
  if (waits) await openFollowUp(tx, held, outcome);

  const view = await viewReview(tx, held.id);
  tellOfReview(tx, held.id, standing, view.document);
  return view;
}
