import Link from 'next/link';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Td, Th } from '@/components/ui/table';
import { count } from '@/lib/core/words';
import type { Rate } from '@/lib/stats/interval';
import { hasEstimate, printEstimate, printInterval } from './print-rate';

/** The three column names above `RateCells`. `className` goes to the first. */
export function RateHeads({ name, className }: { name: string; className?: string }): ReactNode {
  return (
    <>
      <Th className={cn('text-right', className)}>{name}</Th>
      <Th>Interval</Th>
      <Th className="pr-4 text-right">Labels</Th>
    </>
  );
}

interface RateCellsProps {
  rate: Rate;
  /** Where the estimate leads. */
  href?: string;
  /** How many unknown values widen the interval. Explain the dagger below the table. */
  unknown?: number;
  /** A word of caution before the estimate. */
  caution?: string | false;
  /** For the first cell. */
  className?: string;
}

/** Three cells: the estimate, its interval and its label count. */
export function RateCells({
  rate,
  href,
  unknown = 0,
  caution,
  className,
}: RateCellsProps): ReactNode {
  const figure = 'whitespace-nowrap tabular-nums';
  const estimate = printEstimate(rate);

  return (
    <>
      <Td
        className={cn(
          figure,
          'text-right',
          hasEstimate(rate) ? 'font-medium' : 'meta leading-5',
          className,
        )}
      >
        {caution && <span className="text-xs font-normal text-warn">{caution} </span>}
        {href ? (
          <Link href={href} prefetch={false} title="See the wrong values" className="link">
            {estimate}
          </Link>
        ) : (
          estimate
        )}
      </Td>
      <Td className={cn(figure, 'text-ink-2')}>
        {rate.estimate !== null && printInterval(rate)}
        {rate.estimate !== null && unknown > 0 && (
          <abbr title={`Widened by ${count(unknown, 'unknown value')}`} className="no-underline">
            †
          </abbr>
        )}
      </Td>
      <Td className={cn(figure, 'pr-4 text-right text-ink-2')}>
        {rate.labels.toLocaleString('en')}
      </Td>
    </>
  );
}

export const DAGGER_NOTE =
  '† Unknown values are left out of the estimate, and count both ways in the interval.';
