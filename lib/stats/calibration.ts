/** A labelled value, or several with one confidence. */
export interface Point {
  confidence: number | null;
  /** The share of the weight that was right, from 0 to 1. */
  right: number;
  weight: number;
}

/** Pairs of a confidence and its probability of being right, by rising confidence. */
export type Curve = [number, number][];

/** A curve is not used until it rests on this many labels. */
export const CALIBRATION_LABELS = 30;

/** Neighbouring confidences that share one probability. */
interface Pool {
  confidences: number;
  rightWeight: number;
  weight: number;
}

/**
 * Weighted isotonic regression of right on confidence, by pooling adjacent violators (Ayer and
 * others 1955). The curve has one pair for each distinct confidence.
 */
export function fitCurve(points: Point[]): Curve {
  const merged = mergeByConfidence(points);

  const pools: Pool[] = [];
  for (const [, pool] of merged) {
    for (let last = pools.at(-1); last && meanOf(last) > meanOf(pool); last = pools.at(-1)) {
      pools.pop();
      absorb(pool, last);
    }
    pools.push(pool);
  }

  const probabilities = pools.flatMap((pool) => Array<number>(pool.confidences).fill(meanOf(pool)));
  return merged.map(([confidence], index) => [confidence, probabilities[index]!]);
}

/** Linear between the curve's pairs and flat beyond its ends. An empty curve changes nothing. */
export function probabilityOf(curve: Curve, confidence: number | null): number {
  if (confidence === null) return 0;

  const next = firstAbove(curve, confidence);
  const below = curve[next - 1];
  const above = curve[next];
  if (!below || !above) return (below ?? above)?.[1] ?? confidence;

  const along = (confidence - below[0]) / (above[0] - below[0]);
  return below[1] + along * (above[1] - below[1]);
}

/** The same function in fewer pairs: of each flat stretch, only the ends remain. */
export function compactCurve(curve: Curve): Curve {
  return curve.filter(
    ([, probability], index) =>
      curve[index - 1]?.[1] !== probability || curve[index + 1]?.[1] !== probability,
  );
}

function mergeByConfidence(points: Point[]): [number, Pool][] {
  const pools = new Map<number, Pool>();
  for (const { confidence, right, weight } of points) {
    if (confidence === null) continue;
    const pool = pools.get(confidence) ?? { confidences: 1, rightWeight: 0, weight: 0 };
    absorb(pool, { confidences: 0, rightWeight: right * weight, weight });
    pools.set(confidence, pool);
  }
  return [...pools].sort(([a], [b]) => a - b);
}

function absorb(pool: Pool, other: Pool): void {
  pool.confidences += other.confidences;
  pool.rightWeight += other.rightWeight;
  pool.weight += other.weight;
}

function meanOf({ rightWeight, weight }: Pool): number {
  return rightWeight / weight;
}

function firstAbove(curve: Curve, confidence: number): number {
  let low = 0;
  let high = curve.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (curve[middle]![0] > confidence) high = middle;
    else low = middle + 1;
  }
  return low;
}
