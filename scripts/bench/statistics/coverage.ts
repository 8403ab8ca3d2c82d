import type { Rate } from '@/lib/stats/interval';
import { runDesk, type Scenario } from './desk';
import { estimateError, estimateNaively, plainError } from './estimators';
import { errorOfShare, type Findings, meanOf, percent } from './findings';
import { repeat, type Repeats } from './random';
import { scenarios, suddenChange } from './scenarios';

const LEVEL = 0.95;

/** How often an interval holds the error rate of all the documents that arrived. */
export function simulateCoverage(repeats: Repeats, mustCover = scenarios): Findings {
  const least = LEVEL - errorOfShare(LEVEL, repeats.runs);
  const promised = mustCover.map((scenario) => measure(scenario, repeats));
  const limit = measure({ ...suddenChange, name: `Not promised: ${suddenChange.name}` }, repeats);

  return {
    title: `Coverage of the 95% interval. Under ${percent(least)} fails.`,
    rows: [...promised, limit].map(({ row }) => row),
    broken: promised
      .filter(({ coverage }) => coverage < least)
      .map(({ name, coverage }) => `coverage is ${percent(coverage)} in "${name}"`),
  };
}

function measure(scenario: Scenario, repeats: Repeats) {
  const results = repeat(repeats, (random) => {
    const documents = runDesk(scenario, random);
    const measured = scenario.measures ? documents.filter(scenario.measures) : documents;
    return {
      truth: plainError(measured),
      ours: estimateError(documents, scenario),
      naive: estimateNaively(measured),
    };
  });

  const coverage = meanOf(results, ({ ours, truth }) => covers(ours, truth));
  const row = {
    Scenario: scenario.name,
    'True error': percent(meanOf(results, ({ truth }) => truth)),
    Naive: percent(meanOf(results, ({ naive, truth }) => covers(naive, truth))),
    Holdpoint: `${percent(coverage)} ± ${percent(errorOfShare(coverage, repeats.runs))}`,
    'Mean width': percent(meanOf(results, ({ ours }) => ours.upper - ours.lower)),
  };
  return { name: scenario.name, coverage, row };
}

function covers({ lower, upper }: Rate, truth: number): boolean {
  return lower <= truth && truth <= upper;
}
