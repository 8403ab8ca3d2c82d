import binomialCdf from '@stdlib/stats-base-dists-binomial-cdf';

/** The error rates at which a threshold can be certified. */
export const TARGETS = [0.01, 0.02, 0.05, 0.1] as const;

/** The chance, at most, that one attempt certifies a threshold that breaks its target. */
export const DELTA = 0.02;

/** Trials with one confidence. Those without a confidence are not trials, and are left out. */
export interface TrialGroup {
  confidence: number | null;
  trials: number;
  wrong: number;
}

/** A threshold, with the trials at or above it. */
export interface Certificate {
  threshold: number;
  trials: number;
  wrong: number;
  /** The chance of so few errors if the true rate were the target. */
  pValue: number;
}

/** Falling. Each is divided on its own, because repeated subtraction would miss 0.57. */
export const THRESHOLDS = Array.from({ length: 50 }, (_, step) => (99 - step) / 100);

const STARTS = [0.99, 0.95, 0.9, 0.8, 0.5];

/**
 * The first attempt waits for the fewest trials that could pass. Doubling from there keeps the
 * attempts few, and each of them is another chance of a false certificate.
 */
export function trialsDue(target: number, previousTrials: number | null): number {
  if (previousTrials !== null) return 2 * previousTrials;
  return Math.ceil(Math.log(DELTA / STARTS.length) / Math.log(1 - target));
}

/**
 * One attempt at Learn-then-Test (Angelopoulos and others 2021): a walk down the thresholds from
 * each start until one fails, with delta shared between the walks. Of all that passed, it offers
 * the one that covers the most trials, and of those the highest.
 */
export function certify(trials: TrialGroup[], target: number, delta = DELTA): Certificate | null {
  const tests = THRESHOLDS.map((threshold) => testAt(threshold, trials, target));

  let offer: Certificate | null = null;
  let walking = false;
  for (const test of tests) {
    const passes = test.trials > 0 && test.pValue <= delta / STARTS.length;
    walking = passes && (walking || STARTS.includes(test.threshold));
    if (walking && test.trials > (offer?.trials ?? 0)) offer = test;
  }
  return offer;
}

function testAt(threshold: number, groups: TrialGroup[], target: number): Certificate {
  let trials = 0;
  let wrong = 0;
  for (const group of groups) {
    if (group.confidence === null || group.confidence < threshold) continue;
    trials += group.trials;
    wrong += group.wrong;
  }
  return { threshold, trials, wrong, pValue: binomialCdf(wrong, trials, target) };
}
