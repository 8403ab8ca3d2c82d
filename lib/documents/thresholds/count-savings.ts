import type { Transaction } from '@/lib/events/transact';
import type { Arrival } from '../plan-arrivals';
import { segmentOf } from '../values';

/**
 * Adds a batch to the work that its thresholds have saved. A sample is spared nothing, whatever
 * its confidence, so the counters give away nothing of one that awaits its review.
 */
export async function countSavings({ db }: Transaction, arrivals: Arrival[]): Promise<void> {
  const savings = new Map<string, { id: string; values: number; spared: number }>();
  for (const { document, standard, sampling } of arrivals) {
    if (!sampling || standard.thresholds.size === 0) continue;

    for (const { name, confidence } of document.fields) {
      const threshold = standard.thresholds.get(segmentOf(name));
      if (!threshold) continue;

      const { id } = threshold;
      const { values, spared } = savings.get(id) ?? { values: 0, spared: 0 };
      const passes = confidence !== undefined && confidence >= threshold.confidence;
      const isSpared = passes && !sampling.sampled;
      savings.set(id, { id, values: values + 1, spared: spared + Number(isSpared) });
    }
  }
  if (savings.size === 0) return;

  await db.$executeRaw`
    UPDATE "Threshold" AS kept
    SET "values" = kept."values" + batch."values", spared = kept.spared + batch.spared
    FROM jsonb_populate_recordset(NULL::"Threshold", ${JSON.stringify([...savings.values()])}::jsonb)
      AS batch
    WHERE kept.id = batch.id`;
}
