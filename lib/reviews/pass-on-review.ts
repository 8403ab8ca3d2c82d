import { HoldpointError } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { observeLabel } from '@/lib/drift/observe-label';
import { transact, type Transaction } from '@/lib/events/transact';
import { isStranded, withdrawSecond } from './double/withdraw';
import { asGiven, judgeFields } from './judge-fields';
import { keepFromHolder, lockHeldReview, lockReviewer, noLease, releaseAhead } from './lease';
import { type ReviewRow, viewReview } from './read-review';
import type { OpinionRequest, ReasonedMove } from './schema';
import { lockStanding } from './standing';

export const releaseLease = operation('reviews.work', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    await lockReviewer(tx);
    const held = await lockHeldReview(tx, id);
    // Reviews are locked before their type, which letting go may need.
    await releaseAhead(tx);
    await letGo(tx, held);
    return viewReview(tx, id);
  }),
);

/** It goes back to its place in the queue, for someone else. */
export const skipReview = operation(
  'reviews.work',
  (ctx, { id, reason }: ReasonedMove & { id: string }) =>
    transact(ctx, async (tx) => {
      const held = await lockHeldReview(tx, id);
      const skip = { reviewId: id, personId: actingPerson(tx).id };
      const why = { reason, skippedAt: tx.now };
      await tx.db.reviewSkip.upsert({
        where: { reviewId_personId: skip },
        create: { ...skip, ...why },
        update: why,
      });
      await letGo(tx, held);

      const view = await viewReview(tx, id);
      tx.emit({ type: 'review.skipped', subjectId: id, data: { ...view.document, reason } });
      return view;
    }),
);

/** It moves to the QA leads' queue, with the verdicts so far. A sample stays blind there. */
export const askForOpinion = operation(
  'reviews.work',
  (ctx, { id, question, fields, finalType }: OpinionRequest & { id: string }) =>
    transact(ctx, async (tx) => {
      const held = await lockHeldReview(tx, id);
      const { documentId, askedAt, kind } = held;
      if (askedAt || kind === 'settlement') {
        throw new HoldpointError(
          'wrong_state',
          'It is with the QA leads already. Skip it to leave it to another.',
        );
      }
      const keptFrom = [...held.keptFrom, actingPerson(tx).id];
      if (await isStranded(tx, { kind, keptFrom, askedAt: tx.now })) {
        throw new HoldpointError(
          'wrong_state',
          'No QA lead is available for this document. Judge it yourself, or skip it.',
        );
      }

      const all = await tx.db.field.findMany({ where: { documentId } });
      const machineFields = all.filter(({ verdict }) => verdict !== 'missed');
      const suggested = asGiven(judgeFields(machineFields, fields, { sample: false }));
      const me = tx.actor.id;
      await tx.db.review.update({
        where: { id },
        data: {
          ...noLease,
          ...keepFromHolder(held),
          question,
          askedById: me,
          askedAt: tx.now,
          suggested,
          correctedType: finalType,
          suggestedById: me,
        },
      });

      const view = await viewReview(tx, id);
      tx.emit({ type: 'review.referred', subjectId: id, data: { ...view.document, question } });
      return view;
    }),
);

async function letGo(tx: Transaction, held: ReviewRow): Promise<void> {
  const { id, documentId } = held;
  const data = { ...noLease, ...keepFromHolder(held) };
  if (!(await isStranded(tx, await tx.db.review.update({ where: { id }, data })))) return;

  await withdrawSecond(tx, await lockStanding(tx, documentId), 'nobody_left');
  await observeLabel(tx, documentId);
}
