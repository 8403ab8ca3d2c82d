import type { Axis } from '@/components/charts/axis';
import type { Trend } from '@/lib/accuracy/detail-schema';

export type Period = Trend['periods'][number];

const MOST_TICKS = 5;

/** Figures are kept by the day in UTC, so naming them in the reader's zone would shift them. */
const days = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });

export function namePeriod({ from, to }: Pick<Period, 'from' | 'to'>): string {
  return days.formatRange(Date.parse(from), Math.max(Date.parse(from), Date.parse(to) - 1));
}

/** Period `n` lies at `n`, so that a week that has only begun is as wide as the others. */
export function periodAxis(periods: Period[]): Axis {
  const stride = Math.ceil(periods.length / MOST_TICKS);
  const ticks = periods.map(({ from }, at) => ({ at, label: days.format(Date.parse(from)) }));
  return {
    min: -0.5,
    max: periods.length - 0.5,
    ticks: ticks.filter(({ at }) => at % stride === 0),
  };
}

/** Neighbours that a line may join. It never bridges a period of which nothing is known. */
export function runsOf<Item extends { x: number }>(items: Item[]): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run?.at(-1)?.x === item.x - 1) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
