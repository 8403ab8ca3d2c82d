import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Heading } from '@/components/ui/heading';

export function Figures({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title}>
      <Heading aside={aside}>{title}</Heading>
      <Card>
        <dl className="flex flex-wrap gap-px bg-line *:flex-1 *:basis-52">{children}</dl>
      </Card>
    </section>
  );
}

interface FigureProps {
  title: string;
  /** Null where there is nothing to measure, which is not zero. */
  value: string | null;
  isAlarming?: boolean;
  children: ReactNode;
}

export function Figure({ title, value, isAlarming, children }: FigureProps): ReactNode {
  return (
    <div className="bg-surface px-4 py-3">
      <dt className="meta">{title}</dt>
      <dd
        className={cn(
          'text-lg font-semibold tabular-nums',
          isAlarming && 'text-danger',
          value === null && 'font-normal text-ink-3',
        )}
      >
        {value ?? 'No figure'}
      </dd>
      <dd className="meta mt-0.5">{children}</dd>
    </div>
  );
}
