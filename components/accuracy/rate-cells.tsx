import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Td, Th } from '@/components/ui/table';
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

/** Three cells: the estimate, its interval and its label count. `className` goes to the first. */
export function RateCells({ rate, className }: { rate: Rate; className?: string }): ReactNode {
  const figure = 'whitespace-nowrap tabular-nums';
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
        {printEstimate(rate)}
      </Td>
      <Td className={cn(figure, 'text-ink-2')}>{rate.estimate !== null && printInterval(rate)}</Td>
      <Td className={cn(figure, 'pr-4 text-right text-ink-2')}>
        {rate.labels.toLocaleString('en')}
      </Td>
    </>
  );
}
