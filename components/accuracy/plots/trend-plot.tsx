import type { ReactNode } from 'react';
import { shareAxis } from '@/components/charts/axis';
import { Plot } from '@/components/charts/plot';
import { type PlotLink, PlotLinks } from '@/components/charts/plot-links';
import { Band, Dot, Line } from '@/components/charts/shapes';
import { humanize } from '@/lib/core/words';
import { FEW_LABELS, hasEstimate, printRate } from '../print-rate';
import type { Measure } from '../use-address';
import { namePeriod, type Period, periodAxis, runsOf } from './periods';

export interface TrendViewProps {
  periods: Period[];
  measure: Measure;
  /** False for one segment, which is its own worst. */
  namesWorst: boolean;
  hrefOf: (period: Period) => string;
}

export function TrendPlot({ periods, measure, namesWorst, hrefOf }: TrendViewProps): ReactNode {
  const rates = periods.map((period, x) => ({ x, ...period[measure] }));
  const known = rates.filter(({ estimate }) => estimate !== null);
  const points = rates.flatMap((rate) => (hasEstimate(rate) ? { ...rate, y: rate.estimate } : []));
  // One day with three labels has an interval so wide that it would flatten all the others.
  const fitted = points.length > 1 ? points : known;
  const y = shareAxis(fitted.flatMap(({ lower, upper }) => [lower, upper]));
  const isCut = known.some(({ lower, upper }) => lower < y.min || upper > y.max);

  const links = periods.map((period, x): PlotLink => {
    const { worst } = period;
    const sentences = [
      `${namePeriod(period)}: ${printRate(period[measure])}`,
      namesWorst &&
        worst &&
        `Worst: ${worst.documentType} / ${worst.name}, ${printRate(worst.accuracy)}`,
    ];
    const label = sentences.filter(Boolean).join('. ');
    return { from: x - 0.5, to: x + 0.5, href: hrefOf(period), label };
  });

  return (
    <>
      <Plot
        label={`${humanize(measure)} over time, with its interval`}
        x={periodAxis(periods)}
        y={y}
        links={<PlotLinks label="Wrong values by period" links={links} />}
        className="mx-3 mb-1 min-h-52 flex-1"
      >
        {runsOf(known).map((run, index) => (
          <Band
            key={index}
            ranges={run.flatMap((rate) =>
              [-0.5, 0.5].map((edge) => ({ ...rate, x: rate.x + edge })),
            )}
          />
        ))}
        {runsOf(points).map((run, index) => (
          <Line key={index} points={run} />
        ))}
        {points.map(({ x, y }) => (
          <Dot key={x} x={x} y={y} radius={periods.length > 30 ? 2 : 3.5} />
        ))}
      </Plot>
      <p className="meta border-t px-4 py-2">
        By arrival, in UTC. The band is the interval{isCut && ', cut at the edge of the plot'}.
        {points.length < known.length && ` A period under ${FEW_LABELS} labels has no dot.`}
      </p>
    </>
  );
}
