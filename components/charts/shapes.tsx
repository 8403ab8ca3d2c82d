'use client';

import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { usePlaces } from './plot';

export interface Point {
  x: number;
  y: number;
}

export interface Range {
  x: number;
  lower: number;
  upper: number;
}

/** Paths take no percentages, so they are drawn in a square that is stretched over the plot. */
function Stretched({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" className="overflow-visible">
      {children}
    </svg>
  );
}

function usePath(points: Point[]): string {
  const { left, top } = usePlaces();
  return points.map(({ x, y }) => `${left(x).toFixed(2)},${top(y).toFixed(2)}`).join(' ');
}

interface LineProps {
  points: Point[];
  /** For what the data is held against, such as a limit. */
  isReference?: boolean;
  className?: string;
}

export function Line({ points, isReference = false, className }: LineProps): ReactNode {
  return (
    <Stretched>
      <polyline
        points={usePath(points)}
        vectorEffect="non-scaling-stroke"
        strokeLinejoin="round"
        strokeWidth={isReference ? 1 : 1.5}
        strokeDasharray={isReference ? '3 3' : undefined}
        className={cn('fill-none stroke-current', isReference && 'text-control', className)}
      />
    </Stretched>
  );
}

export function Band({ ranges, className }: { ranges: Range[]; className?: string }): ReactNode {
  const outline = [
    ...ranges.map(({ x, upper }) => ({ x, y: upper })),
    ...ranges.map(({ x, lower }) => ({ x, y: lower })).reverse(),
  ];
  return (
    <Stretched>
      <polygon points={usePath(outline)} className={cn('fill-current/12', className)} />
    </Stretched>
  );
}

export function Whisker({ x, lower, upper, className }: Range & { className?: string }): ReactNode {
  const { left, top } = usePlaces();
  return (
    <line
      x1={`${left(x)}%`}
      x2={`${left(x)}%`}
      y1={`${top(lower)}%`}
      y2={`${top(upper)}%`}
      strokeLinecap="round"
      className={cn('stroke-current/55 stroke-2', className)}
    />
  );
}

export function Dot({
  x,
  y,
  radius = 3.5,
  className,
}: Point & { radius?: number; className?: string }): ReactNode {
  const { left, top } = usePlaces();
  return (
    <circle
      cx={`${left(x)}%`}
      cy={`${top(y)}%`}
      r={radius}
      className={cn('fill-current', className)}
    />
  );
}

interface CaptionProps extends Point {
  anchor?: 'start' | 'middle' | 'end';
  /** In pixels, downwards. */
  dy?: number;
  className?: string;
  children: ReactNode;
}

export function Caption({
  x,
  y,
  anchor = 'middle',
  dy,
  className,
  children,
}: CaptionProps): ReactNode {
  const { left, top } = usePlaces();
  return (
    <text
      x={`${left(x)}%`}
      y={`${top(y)}%`}
      dy={dy}
      textAnchor={anchor}
      className={cn('fill-current text-ink-3', className)}
    >
      {children}
    </text>
  );
}
