import { count } from '@/lib/core/words';
import type { SegmentThreshold } from '@/lib/documents/thresholds/schema';

export function printConfidence(confidence: number): string {
  return confidence.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 6 });
}

/** What the next attempt waits for. "At least", because not every label is a trial. */
export function describeNeed({ awaitedLabels, moreLabels }: SegmentThreshold): string {
  if (awaitedLabels > 0) return `An attempt awaits ${count(awaitedLabels, 'label')}`;
  if (moreLabels === 0) return 'An attempt is due';
  return `Needs at least ${count(moreLabels, 'more label')}`;
}
