import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';
import { Heading } from './heading';
import { Bar, BarTitle } from './page';

export function PanelBar({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <Bar className="flex-nowrap md:px-4">
      <BarTitle as="h2">{title}</BarTitle>
      {children}
    </Bar>
  );
}

interface PanelSectionProps {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function PanelSection({ title, aside, children }: PanelSectionProps): ReactNode {
  return (
    <section aria-label={title} className="px-4 pt-3 pb-3.5 not-first-of-type:border-t">
      <Heading as="h3" aside={aside} className="mb-1">
        {title}
      </Heading>
      {children}
    </section>
  );
}

/** One issue or hold in a section. */
export function PanelBox({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return (
    <div className={cn('mt-2 rounded-md border bg-surface px-2.5 py-1.75', className)} {...props} />
  );
}
