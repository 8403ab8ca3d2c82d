import { hasEstimate, whyNoEstimate } from '@/lib/accuracy/method';
import { count } from '@/lib/core/words';
import type { Rate } from '@/lib/stats/interval';

export { FEW_LABELS, hasEstimate } from '@/lib/accuracy/method';

/** To one decimal, or two where one would round a share with exceptions to all or nothing. */
function percent(share: number): string {
  if (share === 1) return '100';
  const rounded = (share * 100).toFixed(1);
  const hidesExceptions = share > 0 && (rounded === '0.0' || rounded === '100.0');
  return hidesExceptions ? Math.min(99.99, Math.max(0.01, share * 100)).toFixed(2) : rounded;
}

/** For a share that is counted and not estimated, so has no interval. */
export function printShare(share: number): string {
  return `${percent(share)}%`;
}

export function printEstimate(rate: Rate): string {
  return hasEstimate(rate) ? printShare(rate.estimate) : whyNoEstimate(rate);
}

export function printInterval({ lower, upper }: Rate): string {
  return `${percent(lower)}–${percent(upper)}%`;
}

/** For a sentence: "97.1% (interval 96.2–97.8%, 2,646 labels)". */
export function printRate(rate: Rate): string {
  if (rate.estimate === null) return 'no labels';
  const estimate = printEstimate(rate).toLowerCase();
  return `${estimate} (interval ${printInterval(rate)}, ${count(rate.labels, 'label')})`;
}
