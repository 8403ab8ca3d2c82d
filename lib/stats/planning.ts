import betaQuantile from '@stdlib/stats-base-dists-beta-quantile';

/**
 * The fewest labels whose 95% interval around `rate` is at most `width` wide, from end to end.
 * An unknown rate is taken as a half, which needs the most. Unequal weights need more than this.
 */
export function labelsNeeded(rate: number | null, width: number): number {
  if (!(width > 0)) throw new RangeError('No number of labels gives an interval without width.');
  const suffices = (labels: number): boolean => intervalWidth(rate ?? 0.5, labels) <= width;

  // The width falls with every label, so a bisection finds the smallest count.
  let enough = 1;
  while (!suffices(enough)) enough *= 2;
  let tooFew = Math.floor(enough / 2);
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (suffices(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/** The full width of the Clopper and Pearson (1934) interval. */
export function intervalWidth(rate: number, labels: number): number {
  const hits = labels * rate;
  const misses = labels - hits;
  const lower = hits === 0 ? 0 : betaQuantile(0.025, hits, misses + 1);
  const upper = misses === 0 ? 1 : betaQuantile(0.975, hits + 1, misses);
  return upper - lower;
}
