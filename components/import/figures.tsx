import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Properties, Property } from '@/components/ui/properties';
import type { Totals } from '@/lib/importers/totals';

interface FiguresProps {
  figures: Record<string, number>;
  /** Its refusals and warnings follow the figures. */
  totals: Totals;
}

export function Figures({ figures, totals: { refused, warnings } }: FiguresProps): ReactNode {
  return (
    <Properties className="grid auto-cols-fr max-md:grid-cols-2 md:grid-flow-col">
      {Object.entries(figures).map(([label, amount]) => (
        <Figure key={label} label={label} amount={amount} />
      ))}
      <Figure label="Refused" amount={refused} colour="text-danger" />
      <Figure label="Warnings" amount={warnings} colour="text-warn" />
    </Properties>
  );
}

interface FigureProps {
  label: string;
  amount: number;
  colour?: string;
}

function Figure({ label, amount, colour }: FigureProps): ReactNode {
  return (
    <Property label={label}>
      <span className={cn('text-lg font-semibold', amount === 0 ? 'text-ink-3' : colour)}>
        {amount.toLocaleString('en-US')}
      </span>
    </Property>
  );
}
