import type { ReactNode } from 'react';
import { along, type Axis, shareAxis } from '@/components/charts/axis';
import { cn } from '@/components/ui/cn';
import type { Rate } from '@/lib/stats/interval';
import { hasEstimate } from './print-rate';

/** One scale for a whole table, which ends at 100% and cuts no interval short. */
export function axisFor(rates: Rate[], spans?: number): Axis {
  const known = rates.filter(({ estimate }) => estimate !== null);
  return shareAxis([1, ...known.map(({ lower }) => lower)], spans);
}

export function IntervalAxis({ axis }: { axis: Axis }): ReactNode {
  return (
    <>
      <span className="sr-only">Plot</span>
      <svg
        aria-hidden
        className="block h-4 w-full overflow-visible fill-ink-3 text-2xs font-normal"
      >
        {axis.ticks.map(({ at, label }) => (
          <text key={at} x={`${along(axis, at)}%`} y={12} textAnchor="middle">
            {at === axis.max ? label : label.replace('%', '')}
          </text>
        ))}
      </svg>
    </>
  );
}

interface IntervalPlotProps {
  axis: Axis;
  rate: Rate;
  /** Drawn below it, with a hollow dot. */
  other?: Rate;
  className?: string;
}

/** The cells beside it give the same in numbers. */
export function IntervalPlot({ axis, rate, other, className }: IntervalPlotProps): ReactNode {
  return (
    <svg aria-hidden className={cn('block h-7.75 w-full overflow-visible', className)}>
      {axis.ticks.map(({ at }) => {
        const x = `${along(axis, at)}%`;
        return <line key={at} x1={x} x2={x} y2="100%" className="stroke-line" />;
      })}
      <Interval axis={axis} rate={rate} y={other ? '33%' : '50%'} />
      {other && <Interval axis={axis} rate={other} y="67%" isHollow />}
    </svg>
  );
}

interface IntervalProps {
  axis: Axis;
  rate: Rate;
  y: string;
  isHollow?: boolean;
}

function Interval({ axis, rate, y, isHollow = false }: IntervalProps): ReactNode {
  if (rate.estimate === null) return null;

  const at = (share: number): string => `${along(axis, share)}%`;
  return (
    <>
      <line
        x1={at(rate.lower)}
        x2={at(rate.upper)}
        y1={y}
        y2={y}
        strokeLinecap="round"
        className={cn('stroke-2', hasEstimate(rate) ? 'stroke-current/55' : 'stroke-current/30')}
      />
      {hasEstimate(rate) && (
        <circle
          cx={at(rate.estimate)}
          cy={y}
          r={3}
          className={cn('stroke-current', isHollow ? 'fill-surface' : 'fill-current')}
        />
      )}
    </>
  );
}
