import type { ReactNode } from 'react';
import { Card, CardFooter } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import type { AccuracyReport } from '@/lib/accuracy/schema';
import { count } from '@/lib/core/words';
import type { Rate } from '@/lib/stats/interval';
import { printEstimate, printInterval } from './print-rate';

/** An overall rate never stands without its worst segment. */
export function Headline({ report }: { report: AccuracyReport }): ReactNode {
  const { overall, worst, types } = report;
  const segments = types.reduce((sum, { fields }) => sum + fields.length, 0);

  if (!worst) {
    return (
      <Card aria-label="Overall" className="px-4 py-3">
        <h2>No labels count yet</h2>
        <p className="mt-1 text-ink-2">
          Figures appear with the first review from the sample queue. A sample that is reviewed from
          the risk queue waits its turn, because that queue reaches the bad ones first.
        </p>
      </Card>
    );
  }

  return (
    <Card className="grid grid-cols-2 grid-rows-[1fr_auto]">
      <Figure title="Overall" rate={overall}>
        {count(types.length, 'type')}, {count(segments, 'segment')}
      </Figure>
      <Figure title="Worst segment" rate={worst.accuracy} isWorst>
        <code>
          {worst.documentType} / {worst.name}
        </code>
      </Figure>
      <CardFooter className="meta col-span-2">
        The share of values that the extractor got right, before any correction.
      </CardFooter>
    </Card>
  );
}

interface FigureProps {
  title: string;
  rate: Rate;
  isWorst?: boolean;
  children: ReactNode;
}

function Figure({ title, rate, isWorst = false, children }: FigureProps): ReactNode {
  return (
    <section aria-label={title} className={cn('min-w-0 px-4 py-3', isWorst && 'border-l')}>
      <h2>{title}</h2>
      <p className="meta wrap-anywhere">{children}</p>
      <p className={cn('figure mt-4 mb-2', isWorst && rate.estimate !== 1 && 'text-danger')}>
        {printEstimate(rate)}
      </p>
      <p className="text-ink-2 tabular-nums">Interval {printInterval(rate)}</p>
      <p className="text-ink-2 tabular-nums">{count(rate.labels, 'label')}</p>
    </section>
  );
}
