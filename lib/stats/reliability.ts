import type { Point } from './calibration';

/** The labelled values in one tenth of the confidence scale. */
export interface Bin {
  bin: number;
  labels: number;
  weight: number;
  /** Weighted means. */
  confidence: number;
  accuracy: number;
}

const BINS = 10;

/** From 0 to 9. A confidence of 1 belongs to the last bin. */
export function binOf(confidence: number): number {
  return Math.min(BINS - 1, Math.floor(BINS * confidence));
}

/** The bins that are not empty, in rising order. Each point counts as one label. */
export function binPoints(points: Point[]): Bin[] {
  const sums = Array.from({ length: BINS }, () => ({ labels: 0, weight: 0, stated: 0, right: 0 }));
  for (const { confidence, right, weight } of points) {
    if (confidence === null) continue;
    const sum = sums[binOf(confidence)]!;
    sum.labels += 1;
    sum.weight += weight;
    sum.stated += weight * confidence;
    sum.right += weight * right;
  }

  return sums
    .map(({ labels, weight, stated, right }, bin) => ({
      bin,
      labels,
      weight,
      confidence: stated / weight,
      accuracy: right / weight,
    }))
    .filter(({ labels }) => labels > 0);
}

/** Expected calibration error (Naeini and others 2015). Null without labels. */
export function calibrationError(
  bins: Pick<Bin, 'weight' | 'confidence' | 'accuracy'>[],
): number | null {
  let total = 0;
  let gaps = 0;
  for (const { weight, confidence, accuracy } of bins) {
    total += weight;
    gaps += weight * Math.abs(accuracy - confidence);
  }
  return total === 0 ? null : gaps / total;
}
