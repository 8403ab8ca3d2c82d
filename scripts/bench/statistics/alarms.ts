import { ALARM_AT, nextScore } from '@/lib/stats/cusum';
import { errorOfMean, type Findings, meanOf, percent } from './findings';
import { type Random, repeat, type Repeats } from './random';

const TARGET = 0.02;

/** Well under the target one run takes most of a million labels, so there are fewer. */
const cases = [
  { error: 0.1, shareOfRuns: 1 },
  { error: 0.06, shareOfRuns: 1 },
  { error: 0.03, shareOfRuns: 1 },
  { error: 0.02, shareOfRuns: 1 },
  { error: 0.01, shareOfRuns: 0.05 },
];

/** How many labels an alarm takes, from a score of 0. */
export function simulateAlarms({ runs, seed }: Repeats): Findings {
  const whole = (count: number): string => Math.round(count).toLocaleString('en');
  const rows = cases.map(({ error, shareOfRuns }) => {
    const repeats = { runs: Math.ceil(runs * shareOfRuns), seed };
    const lengths = repeat(repeats, (random) => labelsToAlarm(error, random));
    return {
      'True error': percent(error, 0),
      Alarm: error > TARGET ? 'true' : 'false',
      'Mean labels': `${whole(meanOf(lengths, Number))} ± ${whole(errorOfMean(lengths))}`,
      Runs: whole(repeats.runs),
    };
  });
  return {
    title: `Labels to a drift alarm, at a target of ${percent(TARGET, 0)}.`,
    rows,
    broken: [],
  };
}

function labelsToAlarm(error: number, random: Random): number {
  let labels = 0;
  for (let score = 0; score < ALARM_AT; labels += 1) {
    score = nextScore(score, random() < error, TARGET);
  }
  return labels;
}
