import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import type { Rate } from '@/lib/stats/interval';

const TICKS = [0, 20, 40, 60, 80, 100];

const at = (share: number): string => `${share * 100}%`;

export function Axis(): ReactNode {
  return (
    <svg aria-hidden className="block h-4 w-full overflow-visible fill-ink-3 text-2xs font-normal">
      {TICKS.map((tick) => (
        <text key={tick} x={`${tick}%`} y={12} textAnchor="middle">
          {tick === 100 ? '100%' : tick}
        </text>
      ))}
    </svg>
  );
}

/** The cells beside it give the same in numbers. */
export function IntervalPlot({ rate, className }: { rate: Rate; className?: string }): ReactNode {
  const { estimate, lower, upper } = rate;
  return (
    <svg aria-hidden className={cn('block h-7.75 w-full overflow-visible', className)}>
      {TICKS.map((tick) => (
        <line key={tick} x1={`${tick}%`} x2={`${tick}%`} y2="100%" className="stroke-line" />
      ))}
      {estimate !== null && (
        <>
          <line
            x1={at(lower)}
            x2={at(upper)}
            y1="50%"
            y2="50%"
            strokeLinecap="round"
            className="stroke-current/55 stroke-2"
          />
          <circle cx={at(estimate)} cy="50%" r={3.5} className="fill-current" />
        </>
      )}
    </svg>
  );
}
