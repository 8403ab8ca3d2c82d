import { countReviewers } from '@/lib/agreement/count-reviewers';
import { systemActor } from '@/lib/core/actor';
import { newId } from '@/lib/core/ids';
import { sampleCutoff } from '@/lib/documents/periods';
import type { Transaction } from '@/lib/events/transact';
import { aboutDocument, type Outcome, type Standing } from '../standing';

/**
 * Puts a sample back in the sample queue for another person, if it is drawn for that. It takes the
 * sample's own place and age, so that nothing sets it apart from a first review.
 */
export async function openSecondIfDrawn(
  tx: Transaction,
  { document, sample, secondShare }: Standing,
  { fields, rejection }: Outcome,
): Promise<void> {
  const isDrawn = document.drawSecond !== null && document.drawSecond < secondShare;
  const isUnjudged = rejection !== null && fields.length === 0;
  if (!sample || !isDrawn || isUnjudged || sample.receivedAt <= sampleCutoff(tx.now)) return;

  const keptFrom = await findInvolved(tx, document.id);
  if ((await countReviewers(tx, keptFrom)) === 0) return;

  await tx.db.review.create({
    data: {
      id: newId('rev'),
      kind: 'second',
      documentId: document.id,
      documentKey: document.key,
      documentType: document.documentType,
      sampleOrder: sample.drawOrder,
      rankAt: sample.receivedAt,
      lowestConfidence: 0,
      createdAt: sample.receivedAt,
      keptFrom,
    },
  });
  tx.emit({ type: 'review.second_opened', ...aboutDocument(document) }, systemActor);
}

/** Everyone who has judged the document, asked about it, skipped it or lost its second review. */
async function findInvolved({ db }: Transaction, documentId: string): Promise<string[]> {
  const reviews = await db.review.findMany({
    where: { documentId },
    select: {
      holderId: true,
      askedById: true,
      keptFrom: true,
      skips: { select: { personId: true } },
    },
  });
  const ids = reviews.flatMap(({ holderId, askedById, keptFrom, skips }) => [
    holderId,
    askedById,
    ...keptFrom,
    ...skips.map(({ personId }) => personId),
  ]);
  return [...new Set(ids)].filter((id) => id !== null);
}
