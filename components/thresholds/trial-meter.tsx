import type { ReactNode } from 'react';
import { Meter } from '@/components/ui/meter';
import type { SegmentThreshold } from '@/lib/documents/thresholds/schema';

/** How far a segment is from its next attempt. */
export function TrialMeter({
  segment: { segment, next },
}: {
  segment: SegmentThreshold;
}): ReactNode {
  const { trials, due, basis } = next;
  return (
    <span className="meta flex items-center gap-2 whitespace-nowrap tabular-nums">
      <Meter value={trials / due} label={`Labels of ${segment}`} className="w-14 flex-none" />
      {trials.toLocaleString('en-US')} of {due.toLocaleString('en-US')}
      {basis === 'validation' ? ' in validation' : ' samples'}
    </span>
  );
}
