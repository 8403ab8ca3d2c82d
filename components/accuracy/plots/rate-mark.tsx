import type { ReactNode } from 'react';
import { Dot, Whisker } from '@/components/charts/shapes';
import { cn } from '@/components/ui/cn';
import type { Rate } from '@/lib/stats/interval';
import { hasEstimate } from '../print-rate';

/** With too few labels the mark is faint and hollow. */
export function RateMark({ x, rate }: { x: number; rate: Rate }): ReactNode {
  if (rate.estimate === null) return null;

  const { estimate, lower, upper } = rate;
  const isFew = !hasEstimate(rate);
  return (
    <>
      <Whisker x={x} lower={lower} upper={upper} className={cn(isFew && 'stroke-current/20')} />
      <Dot x={x} y={estimate} className={cn(isFew && 'fill-surface stroke-current/55')} />
    </>
  );
}
