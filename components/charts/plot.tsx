'use client';

import { createContext, type ReactNode, use } from 'react';
import { cn } from '@/components/ui/cn';
import { along, type Axis } from './axis';

/** From a value to its place, in percent of the plot's width from the left or height from the top. */
interface Places {
  left(x: number): number;
  top(y: number): number;
}

const PlacesContext = createContext<Places | null>(null);

export function usePlaces(): Places {
  const places = use(PlacesContext);
  if (!places) throw new Error('A shape needs a Plot around it.');
  return places;
}

interface PlotProps {
  /** What the picture shows, for a person who cannot see it. */
  label: string;
  x: Axis;
  y: Axis;
  xTitle?: string;
  /** `PlotLinks`, which lie over the shapes. */
  links?: ReactNode;
  /** Give it a height. */
  className?: string;
  /** Shapes. */
  children: ReactNode;
}

/** Places are percentages, so a plot fits any card or sheet of paper without being measured. */
export function Plot({ label, x, y, xTitle, links, className, children }: PlotProps): ReactNode {
  const places: Places = { left: (at) => along(x, at), top: (at) => 100 - along(y, at) };

  return (
    <PlacesContext value={places}>
      <div className={cn('flex flex-col pt-2 pr-2 pl-10 text-2xs tabular-nums', className)}>
        <div className="relative mb-5 flex-1">
          {links}
          <svg
            role="img"
            aria-label={label}
            className="pointer-events-none absolute inset-0 size-full overflow-visible fill-current"
          >
            {y.ticks.map((tick) => (
              <svg key={tick.at} y={`${places.top(tick.at)}%`} className="overflow-visible">
                <line x2="100%" className="stroke-line" />
                <text x={-8} y={4} textAnchor="end" className="fill-ink-3">
                  {tick.label}
                </text>
              </svg>
            ))}
            {x.ticks.map((tick) => (
              <text
                key={tick.at}
                x={`${places.left(tick.at)}%`}
                y="100%"
                dy={16}
                textAnchor="middle"
                className="fill-ink-3"
              >
                {tick.label}
              </text>
            ))}
            {children}
          </svg>
        </div>
        {xTitle && <p className="text-center text-ink-3">{xTitle}</p>}
      </div>
    </PlacesContext>
  );
}
