import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { count } from '@/lib/core/words';
import { toDecimal } from '@/lib/evidence/rules/compare';
import { quantityOf } from '@/lib/evidence/rules/units';
import type { Point, Series } from '@/lib/evidence/series';
import { nameSource, printSides, printSpan } from '@/lib/evidence/words';

/** A bar from zero for each period, above its exact value and its source. */
export function TimeSeries({
  series,
  className,
}: {
  series: Series;
  className?: string;
}): ReactNode {
  const levels = series.flatMap(levelsOf);
  const top = levels.reduce((a, b) => Math.max(a, b), 0);
  const bottom = levels.reduce((a, b) => Math.min(a, b), 0);
  const heightOf = (level: number): number => 1 + (38 * (top - level)) / (top - bottom || 1);

  return (
    <ol
      aria-label={`${series[0].claims[0].topic}, by period`}
      tabIndex={0}
      className={cn('relative flex gap-1 overflow-x-auto print:flex-wrap', className)}
    >
      {series.map((point) => (
        <li key={point.claims[0].id} className="max-w-80 flex-1 wrap-break-word">
          {levels.length > 0 && <Bar point={point} heightOf={heightOf} />}
          <Caption point={point} />
        </li>
      ))}
    </ol>
  );
}

/** Floats place the bars and nothing else: the figures shown are the ones that were sent. */
function levelsOf({ claims }: Point): number[] {
  const levels = claims.map(quantityOf).map(({ value }) => Number(toDecimal(value ?? '') ?? NaN));
  return levels.filter(Number.isFinite);
}

function Bar({
  point,
  heightOf,
}: {
  point: Point;
  heightOf: (level: number) => number;
}): ReactNode {
  const zero = heightOf(0);
  const heights = levelsOf(point).map(heightOf);
  return (
    <svg aria-hidden className="mb-1.5 block h-10 w-full">
      {heights.map((y, index) => (
        <rect
          key={index}
          y={Math.min(y, zero)}
          width="100%"
          height={Math.abs(zero - y)}
          className={point.contested ? 'fill-warn-tint' : 'fill-fill-strong'}
        />
      ))}
      {heights.map((y, index) => (
        <line
          key={index}
          x2="100%"
          y1={y}
          y2={y}
          strokeWidth={2}
          strokeDasharray={point.contested ? '5 4' : undefined}
          className={point.contested ? 'stroke-warn' : 'stroke-ink-3'}
        />
      ))}
    </svg>
  );
}

function Caption({ point: { claims, contested } }: { point: Point }): ReactNode {
  const [first] = claims;
  const others = claims.flatMap(({ sources }) => sources).length - 1;
  return (
    <>
      <p className="flex min-w-20 flex-wrap gap-x-1.5 text-xs leading-5 wrap-anywhere tabular-nums">
        <span className="text-ink-3">{printSpan(first.covers)}</span>{' '}
        <b>{printSides(claims.map((claim) => [claim]))}</b>
      </p>
      {contested ? (
        <p className="text-xs text-warn">In conflict</p>
      ) : (
        <p className="meta pr-1">
          {nameSource(first.source)}
          {others > 0 && ` and ${count(others, 'other')}`}
        </p>
      )}
    </>
  );
}
