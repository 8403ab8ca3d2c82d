import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { noteLabel } from '@/lib/documents/thresholds/run-attempts';
import { observeLabel } from '@/lib/drift/observe-label';
import type { Transaction } from '@/lib/events/transact';
import { asGiven } from '../judge-fields';
import { openAgain } from '../open-again';
import { aboutDocument, type Standing } from '../standing';
import { withdrawDispute } from './dispute';

/** Not once its dispute is settled, nor while the first review is itself being done again. */
export async function canUndoSecond({ db }: Context, documentId: string): Promise<boolean> {
  const found = await db.document.count({
    where: {
      id: documentId,
      reviewedAt: { not: null },
      reviews: { none: { kind: 'settlement', status: 'submitted' } },
    },
  });
  return found > 0;
}

/** Answers with the id of a new second review. The document is not touched, nor its sender told. */
export async function undoSecond(
  tx: Transaction,
  undone: Row.Review,
  standing: Standing,
): Promise<string> {
  tx.emit({ type: 'review.second_undone', ...aboutDocument(standing.document) });
  await withdrawDispute(tx, standing);
  if (standing.sample) await noteLabel(tx, standing.sample);

  const verdicts = await tx.db.verdict.findMany({ where: { reviewId: undone.id } });
  const { keptFrom, correctedType } = undone;
  const suggested = asGiven(verdicts.map((each) => ({ ...each, correction: each.value })));
  const id = await openAgain(tx, undone, suggested, { keptFrom, correctedType });
  await observeLabel(tx, undone.documentId);
  return id;
}
