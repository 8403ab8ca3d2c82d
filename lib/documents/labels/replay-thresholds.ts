import type { Transaction } from '@/lib/events/transact';
import { inValidationSet, type Subject } from './label-sql';
import { tally } from './retally';

/**
 * A validation set's escape is that of the thresholds in force and the required fields, so each
 * change of them rolls the set up again. The type must be locked.
 */
export async function replayThresholds(tx: Transaction, subject: Subject): Promise<void> {
  const { documentType, extractor } = subject;
  const where = { basis: 'validation', documentType, extractor } as const;
  const { count } = await tx.db.labelRollup.deleteMany({ where });
  if (count === 0) return;

  await tx.db.labelError.deleteMany({ where });
  await tally(tx, inValidationSet(subject), { labelsChanged: false });
}
