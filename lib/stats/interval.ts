import betaQuantile from '@stdlib/stats-base-dists-beta-quantile';
import { sum } from './sum';

export interface Rate {
  /** Null without labels. */
  estimate: number | null;
  lower: number;
  upper: number;
  labels: number;
}

/** Documents that each have the same numbers of right, wrong and unknown values. */
export interface Tally {
  right: number;
  wrong: number;
  unknown: number;
  documents: number;
  /** Σw, Σw² and the largest w of those documents. */
  weightSum: number;
  weightSquares: number;
  weightMax: number;
}

/** Documents that each have `errors` among their `values`. */
interface Cluster {
  errors: number;
  values: number;
  weightSum: number;
  weightSquares: number;
}

export function valuesOf({ right, wrong, unknown }: Tally): number {
  return right + wrong + unknown;
}

export function scaleTally<Given extends Tally>(tally: Given, factor: number): Given {
  return {
    ...tally,
    weightSum: tally.weightSum * factor,
    weightSquares: tally.weightSquares * factor ** 2,
    weightMax: tally.weightMax * factor,
  };
}

/**
 * The weighted share of wrong values, with a 95% interval on the effective sample size, taking
 * documents as clusters (Korn and Graubard 1998). Each bound adds one worst-case phantom document
 * (after Fay and Feuer 1997) and counts the unknown values against itself (Manski 1989).
 *
 * `heaviestUnlisted` is the largest weight × values among documents that are not in the tallies.
 */
export function errorRate(tallies: Tally[], heaviestUnlisted: number): Rate {
  const labels = sum(tallies, (tally) => tally.documents * (tally.right + tally.wrong));
  if (labels === 0) return { estimate: null, lower: 0, upper: 1, labels };

  const estimate =
    sum(tallies, (tally) => tally.weightSum * tally.wrong) /
    sum(tallies, (tally) => tally.weightSum * (tally.right + tally.wrong));
  const heaviest = tallies.reduce(
    (most, tally) => Math.max(most, tally.weightMax * valuesOf(tally)),
    heaviestUnlisted,
  );

  const clusters = (doubt: 0 | 1): Cluster[] => [
    ...tallies.map((tally) => ({
      errors: tally.wrong + doubt * tally.unknown,
      values: valuesOf(tally),
      weightSum: tally.weightSum,
      weightSquares: tally.weightSquares,
    })),
    { errors: doubt, values: 1, weightSum: heaviest, weightSquares: heaviest ** 2 },
  ];
  return {
    estimate,
    lower: Math.min(estimate, bound(0.025, clusters(0))),
    upper: Math.max(estimate, bound(0.975, clusters(1))),
    labels,
  };
}

/** Accuracy from an error rate. */
export function complement({ estimate, lower, upper, labels }: Rate): Rate {
  return {
    estimate: estimate === null ? null : 1 - estimate,
    lower: 1 - upper,
    upper: 1 - lower,
    labels,
  };
}

function bound(quantile: number, clusters: Cluster[]): number {
  const total = sum(clusters, (each) => each.weightSum * each.values);
  const share = sum(clusters, (each) => each.weightSum * each.errors) / total;
  if (share === 0 || share === 1) return share;

  const spread = sum(
    clusters,
    (each) => each.weightSquares * (each.errors - share * each.values) ** 2,
  );
  const size = (share * (1 - share) * total ** 2) / spread;
  return betaQuantile(quantile, size * share, size * (1 - share));
}
