import { HoldpointError, invalid, refuseIfErased } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { actingPerson, operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { findDocument, viewDocument } from '@/lib/documents/document-view';
import { transact, type Transaction } from '@/lib/events/transact';
import { changedValues, saysTheSame } from './changes';
import { followAmendment } from './double/follow-label';
import { lockPending } from './double/withdraw';
import { lockReviewer } from './lease';
import { refusalToAmend } from './rules';
import type { Amendment } from './schema';
import { judge, lockStanding, reject, type Standing } from './standing';
import { closeReview, statusAfter, storeOutcome } from './store-outcome';

type Input = Amendment & { id: string; extractor?: string };

export const amendDocument = operation('reviews.work', async (ctx, input: Input) => {
  const person = { id: actingPerson(ctx).id, isLead: can(ctx.actor, 'reviews.settle') };
  const { id, caseId } = await findDocument(ctx, input.id, input.extractor);
  const { reason } = input;

  return transact(ctx, async (tx) => {
    await lockReviewer(tx);
    await lockPending(tx, id);
    const standing = await lockStanding(tx, id);
    refuseIfErased('document', standing.document);
    const before = await viewDocument(tx, id);
    const refusal = refusalToAmend(before, person);
    if (refusal) throw new HoldpointError(refusal.code, refusal.reason);
    if (input.revision !== undefined && input.revision !== before.revision) {
      throw new HoldpointError(
        'stale_version',
        'This document has changed since you opened it. Look at it again before you amend it.',
        { revision: before.revision },
      );
    }

    const outcome = input.rejected ? reject(standing, reason) : judge(standing, input);
    await closeReview(tx, await openAmendment(tx, standing), standing, {
      ...outcome,
      note: reason,
    });
    await followAmendment(tx, standing, outcome);
    await storeOutcome(tx, standing, outcome, statusAfter(outcome));

    const after = await viewDocument(tx, id);
    if (saysTheSame(before, after)) {
      throw invalid({
        pointer: '/fields',
        detail: 'This changes nothing. Change a verdict first.',
      });
    }
    const about = { subjectId: id, caseId: caseId ?? undefined };
    const changes = changedValues(before.fields, after.fields);
    if (input.rejected) tx.emit({ ...about, type: 'document.rejected', data: after });
    else tx.emit({ ...about, type: 'document.amended', data: { ...after, reason, changes } });
    return after;
  });
});

/** It is closed in the same transaction, so it never stands in a queue. */
async function openAmendment(
  { db, actor, now }: Transaction,
  { document }: Standing,
): Promise<string> {
  const { id } = await db.review.create({
    data: {
      id: newId('rev'),
      kind: 'amendment',
      documentId: document.id,
      documentKey: document.key,
      documentType: document.documentType,
      holderId: actor.id,
      rankAt: now,
      lowestConfidence: 0,
      createdAt: now,
    },
  });
  return id;
}
