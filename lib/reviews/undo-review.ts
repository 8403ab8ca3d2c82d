import type { z } from 'zod';
import { HoldpointError } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import { later } from '@/lib/core/time';
import { findRecall } from '@/lib/documents/find-recall';
import { transact, type Transaction } from '@/lib/events/transact';
import { findSubmitted } from './double/disagreement';
import { followUndo } from './double/follow-label';
import { canUndoSecond, undoSecond } from './double/undo-second';
import { lockPending } from './double/withdraw';
import { lockReview, lockReviewer, releaseAhead } from './lease';
import { openAgain } from './open-again';
import { findReview, type ReviewRow, viewReview } from './read-review';
import { UNDO_WINDOW } from './rules';
import type { review } from './schema';
import { judge, lockStanding, type Standing } from './standing';
import { storeOutcome } from './store-outcome';

/** The actor's last submission, if it is recent, final, and still the last word on its document. */
export async function findUndoable(ctx: Context): Promise<string | undefined> {
  const { db, actor, now } = ctx;
  const last = await db.review.findFirst({
    where: {
      holderId: actor.id,
      status: 'submitted',
      submittedAt: { gt: later(now, -UNDO_WINDOW) },
    },
    orderBy: { submittedAt: 'desc' },
    include: { document: { select: { revision: true, status: true, erasedAt: true } } },
  });
  if (!last || last.document.erasedAt || last.kind === 'amendment' || last.kind === 'settlement')
    return undefined;
  if (last.kind === 'second') {
    return (await canUndoSecond(ctx, last.documentId)) ? last.id : undefined;
  }

  const { revision, status } = last.document;
  return revision === last.revision && status !== 'in_review' ? last.id : undefined;
}

/** Withdraws a submission, and answers with a new review that starts from its verdicts. */
export const undoReview = operation('reviews.work', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    await lockReviewer(tx);
    await lockPending(tx, (await findReview(tx, id)).documentId);
    await setCurrentAside(tx);
    const undone = await lockReview(tx, id);
    const standing = await lockStanding(tx, undone.documentId);
    if ((await findUndoable(tx)) !== id) {
      throw new HoldpointError(
        'wrong_state',
        'Only your last submission can be undone, within an hour and while it stands. Amend the document instead.',
      );
    }

    await tx.db.review.update({
      where: { id },
      data: { status: 'withdrawn', withdrawnAt: tx.now, version: { increment: 1 } },
    });
    if (undone.kind === 'second') return viewReview(tx, await undoSecond(tx, undone, standing));
    return reopen(tx, undone, standing);
  }),
);

async function reopen(
  tx: Transaction,
  undone: ReviewRow,
  standing: Standing,
): Promise<z.input<typeof review>> {
  await followUndo(tx, standing);
  const { document, verdicts } = standing;
  // There is one where it is a sample's follow-up that is undone.
  const earlier = await findSubmitted(tx, document.id, 'standing');
  const restored =
    earlier &&
    judge(
      { ...standing, verdicts: [] },
      { fields: earlier.verdicts, finalType: document.documentType },
    );
  const isAccepted = document.route === 'accepted' && !(await findRecall(tx, document.id));
  await storeOutcome(tx, standing, restored, isAccepted ? 'accepted' : 'in_review');

  const view = await viewReview(
    tx,
    await openAgain(tx, undone, verdicts, { correctedType: undone.correctedType }),
  );
  tx.emit({
    type: 'document.reopened',
    subjectId: document.id,
    caseId: document.caseId ?? undefined,
    data: view.document,
  });
  return view;
}

/** The document that is on screen comes back after the one that is undone. */
async function setCurrentAside(tx: Transaction): Promise<void> {
  await releaseAhead(tx);
  await tx.db.review.updateMany({
    where: { holderId: tx.actor.id, submittedAt: null, kind: { not: 'follow_up' } },
    data: { ahead: true },
  });
}
