import { certify, DELTA, THRESHOLDS, trialsDue } from '@/lib/stats/certification';
import { errorOfShare, type Findings, meanOf, percent } from './findings';
import { type Random, repeat, type Repeats } from './random';

const TARGET = 0.02;
const ATTEMPTS = 7;

/** Its doubt, 1 − confidence, is a half × u⁴ for a uniform u: mostly small, and at most a half. */
interface Extractor {
  name: string;
  errorAt: (doubt: number) => number;
  /** The true error rate of all values with at most this doubt. */
  errorUpTo: (doubt: number) => number;
}

const extractors: Extractor[] = [
  // Below any doubt, the mean doubt is a fifth of it.
  {
    name: 'Typical',
    errorAt: (doubt) => 0.005 + 0.5 * doubt,
    errorUpTo: (doubt) => 0.005 + (0.5 * doubt) / 5,
  },
  { name: 'Just over', errorAt: () => 0.0201, errorUpTo: () => 0.0201 },
];

interface Group {
  confidence: number;
  trials: number;
  wrong: number;
}

/** Each gives a threshold, if it finds one. */
const methods = [
  { name: 'Naive', choose: lowestUnderTarget, isPromised: false },
  {
    name: 'Holdpoint',
    choose: (groups: Group[]) => certify(groups, TARGET)?.threshold,
    isPromised: true,
  },
];

/** How often a chosen threshold's true error is over the target, along the doubling schedule. */
export function simulateCertificates(repeats: Repeats): Findings {
  const title = `Thresholds that break a target of ${percent(TARGET, 0)}, in ${ATTEMPTS} attempts.`;
  const findings: Findings = { title, rows: [], broken: [] };
  const exceeds = (share: number, bound: number): boolean =>
    share > bound + errorOfShare(bound, repeats.runs);

  for (const extractor of extractors) {
    const histories = repeat(repeats, (random) => gatherTrials(extractor, random));
    // Rounded, because 1 − 0.85 is a little over 0.15.
    const breaks = (threshold?: number): boolean =>
      threshold !== undefined && Number(extractor.errorUpTo(1 - threshold).toFixed(9)) > TARGET;

    for (const { name, choose, isPromised } of methods) {
      const chosen = histories.map((attempts) => attempts.map(choose));
      const byAttempt = Array.from({ length: ATTEMPTS }, (_, attempt) =>
        meanOf(chosen, (thresholds) => breaks(thresholds[attempt])),
      );
      const worst = Math.max(...byAttempt);
      const ever = meanOf(chosen, (thresholds) => thresholds.some(breaks));
      findings.rows.push({
        Extractor: extractor.name,
        Method: name,
        'Worst attempt': percent(worst),
        'Any attempt': `${percent(ever)} ± ${percent(errorOfShare(ever, repeats.runs))}`,
        'Trials to a threshold (median)': medianTrials(chosen),
      });
      if (isPromised && (exceeds(worst, DELTA) || exceeds(ever, ATTEMPTS * DELTA))) {
        findings.broken.push(`too many false certificates for "${extractor.name}"`);
      }
    }
  }
  return findings;
}

/** The trials as they stand at each attempt, grouped by the highest threshold that they pass. */
function gatherTrials({ errorAt }: Extractor, random: Random): Group[][] {
  const groups = THRESHOLDS.map((confidence) => ({ confidence, trials: 0, wrong: 0 }));
  let trials = 0;
  return schedule().map((due) => {
    for (; trials < due; trials += 1) {
      const doubt = 0.5 * random() ** 4;
      const group = groups[Math.floor(100 * doubt)]!;
      group.trials += 1;
      if (random() < errorAt(doubt)) group.wrong += 1;
    }
    return groups.map((group) => ({ ...group }));
  });
}

function schedule(): number[] {
  const dues: number[] = [];
  while (dues.length < ATTEMPTS) dues.push(trialsDue(TARGET, dues.at(-1) ?? null));
  return dues;
}

function lowestUnderTarget(groups: Group[]): number | undefined {
  let trials = 0;
  let wrong = 0;
  let lowest: number | undefined;
  for (const group of groups) {
    trials += group.trials;
    wrong += group.wrong;
    if (wrong / trials <= TARGET) lowest = group.confidence;
  }
  return lowest;
}

function medianTrials(chosen: (number | undefined)[][]): string {
  const hasOne = (attempt: number): number =>
    meanOf(chosen, (thresholds) => thresholds.slice(0, attempt + 1).some(Boolean));
  return String(schedule().find((_, attempt) => hasOne(attempt) >= 0.5) ?? 'never');
}
