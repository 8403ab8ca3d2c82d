import { groupBy } from '@/lib/core/group-by';
import type { Transaction } from '@/lib/events/transact';
import { raiseAlarms } from './raise-alarm';
import { readLabels } from './read-labels';
import { replay } from './replay';
import { readStretches, writeStretches } from './stored-observations';

/**
 * Brings the drift watch up to date with a sample's label, however that has changed, and raises any
 * alarm. With nothing to do it costs one query. The type must be locked.
 */
export function observeLabel(tx: Transaction, documentId: string): Promise<void> {
  return observeLabels(tx, [documentId]);
}

export async function observeLabels(tx: Transaction, documentIds: string[]): Promise<void> {
  const labels = await readLabels(tx, documentIds);
  const changed = labels.filter(({ wrong, observedWrong }) => wrong !== observedWrong);
  if (changed.length === 0) return;

  const watches = groupBy(changed, ({ thresholdId }) => thresholdId).map((changes) => {
    const [{ thresholdId, target }] = changes;
    const positions = changes.flatMap(({ position }) => position ?? []);
    const position = positions.length > 0 ? Math.min(...positions) : null;
    return { touched: { thresholdId, position }, changes, target };
  });
  const stretchOf = await readStretches(
    tx,
    watches.map(({ touched }) => touched),
  );
  const replayed = watches.map(({ touched, changes, target }) => ({
    ...touched,
    ...replay(stretchOf(touched), changes, { target, now: tx.now }),
  }));

  await writeStretches(tx, replayed);
  const alarmed = replayed.flatMap(({ thresholdId, isAlarm }) => (isAlarm ? thresholdId : []));
  await raiseAlarms(tx, alarmed);
}
