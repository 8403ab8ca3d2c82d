import { systemActor } from '@/lib/core/actor';
import { newId } from '@/lib/core/ids';
import { retally } from '@/lib/documents/labels/retally';
import { noteLabel } from '@/lib/documents/thresholds/run-attempts';
import type { Transaction } from '@/lib/events/transact';
import { aboutDocument, type Standing } from '../standing';
import type { Disagreement } from './disagreement';
import { withdrawPending } from './withdraw';

/** Until it is settled the sample's values are unknown. Downstream keeps those that it has. */
export async function openDispute(
  tx: Transaction,
  { document, sample }: Standing,
  { fields }: Disagreement,
): Promise<void> {
  const since = sample?.disputedAt ?? tx.now;
  await tx.db.review.create({
    data: {
      id: newId('rev'),
      kind: 'settlement',
      documentId: document.id,
      documentKey: document.key,
      documentType: document.documentType,
      rankAt: since,
      lowestConfidence: 0,
      createdAt: since,
    },
  });
  await markDisputed(tx, document.id, since);
  const { subjectId, data } = aboutDocument(document);
  tx.emit({ type: 'review.disputed', subjectId, data: { ...data, fields } }, systemActor);
  if (sample) await noteLabel(tx, sample);
}

/** For when one of the two reviews no longer stands as it was compared. */
export async function withdrawDispute(tx: Transaction, standing: Standing): Promise<void> {
  const { document, sample } = standing;
  if (!sample?.disputedAt) return;

  await withdrawPending(tx, document.id, 'settlement');
  await markDisputed(tx, document.id, null);
  tx.emit({ type: 'review.dispute_withdrawn', ...aboutDocument(document) }, systemActor);
}

export async function markDisputed(
  tx: Transaction,
  documentId: string,
  disputedAt: Date | null,
): Promise<void> {
  await retally(tx, [documentId], async () => {
    await tx.db.sample.update({ where: { documentId }, data: { disputedAt } });
  });
}
