import type { ReactNode } from 'react';
import { Dot, Whisker } from '@/components/charts/shapes';
import type { Rate } from '@/lib/stats/interval';
import { hasEstimate } from '../print-rate';

/** With too few labels there is no dot, as there is no percentage in a table. */
export function RateMark({ x, rate }: { x: number; rate: Rate }): ReactNode {
  if (rate.estimate === null) return null;

  const { lower, upper } = rate;
  if (!hasEstimate(rate)) {
    return <Whisker x={x} lower={lower} upper={upper} className="stroke-current/20" />;
  }
  return (
    <>
      <Whisker x={x} lower={lower} upper={upper} />
      <Dot x={x} y={rate.estimate} />
    </>
  );
}
