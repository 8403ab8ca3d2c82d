'use client';

import { Table2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';

interface PlotCardProps {
  title: string;
  /** Small print after the title. */
  about?: ReactNode;
  controls?: ReactNode;
  className?: string;
  /** Gives the plot, or the same figures as a table. */
  children: (isTable: boolean) => ReactNode;
}

export function PlotCard({
  title,
  about,
  controls,
  className,
  children,
}: PlotCardProps): ReactNode {
  const [isTable, setTable] = useState(false);
  return (
    <Card aria-label={title} className={cn('flex flex-col', className)}>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 py-2 pr-2 pl-4">
        <div
          className={cn(
            'flex min-w-24 flex-1 items-baseline gap-2',
            controls && 'max-sm:basis-full',
          )}
        >
          <h2 className="flex-none">{title}</h2>
          <p className="meta truncate">{about}</p>
        </div>
        {controls}
        <Button
          variant="quiet"
          icon={Table2}
          pressed={isTable}
          aria-label={`${title} as a table`}
          onClick={() => setTable(!isTable)}
          className="h-7 px-1.5 text-xs print:hidden"
        >
          Table
        </Button>
      </div>
      {children(isTable)}
    </Card>
  );
}
