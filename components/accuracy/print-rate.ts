import type { Rate } from '@/lib/stats/interval';

/** To one decimal. Rounding never makes a rate with errors look perfect. */
function percent(share: number): string {
  return share === 1 ? '100' : Math.min(99.9, share * 100).toFixed(1);
}

export function printEstimate({ estimate }: Rate): string {
  return estimate === null ? 'No labels' : `${percent(estimate)}%`;
}

export function printInterval({ lower, upper }: Rate): string {
  return `${percent(lower)}–${percent(upper)}%`;
}
