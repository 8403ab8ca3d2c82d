'use client';

import { Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { ButtonLink } from '@/components/ui/button-link';
import { Card, CardFooter } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Meter } from '@/components/ui/meter';
import { useCan } from '@/lib/client/me';
import { noTotals, stepsIn } from '@/lib/importers/totals';
import { Figures } from './figures';
import { FileList } from './file-list';
import { ProblemList } from './problem-list';
import { forgetImport, type RunningImport, startImport } from './running-import';

const resumable = 'What was sent stays. Going on sends the rest, and creates nothing twice.';

const wording: Record<RunningImport['status'], [title: string, hint: string]> = {
  running: ['Importing', 'Keep this tab open. You can use other screens in it meanwhile.'],
  stopping: ['Stopping', 'Waiting for the answer to the last request.'],
  stopped: ['The import is stopped', resumable],
  failed: ['The import broke off', resumable],
  finished: ['The import is finished', ''],
};

export function ImportProgress({ running }: { running: RunningImport }): ReactNode {
  const { status, summary, report, failure, steps } = running;
  const totals = summary?.totals ?? noTotals;
  const share = status === 'finished' ? 1 : Math.min(stepsIn(totals) / steps, 1);
  const [title, hint] = wording[status];

  // The button that was pressed has gone, and with it the focus.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [status]);

  return (
    <>
      <Card decision aria-label="Import">
        <div className="flex flex-col gap-2 border-b px-4 py-3">
          <div className="flex flex-wrap items-baseline gap-x-3">
            <h2 ref={heading} tabIndex={-1} className="text-base outline-none">
              {title}
            </h2>
            <p className="mr-auto text-ink-2">{hint}</p>
            <span className="meta">{Math.floor(share * 100)}%</span>
          </div>
          <Meter label="Progress" value={share} className="h-1.5" />
          <ErrorNote error={failure} />
        </div>
        <Figures
          figures={{
            'Documents to review': totals.review,
            ...(totals.accepted > 0 && { Accepted: totals.accepted }),
            'For validation': totals.validation,
            'There already': totals.duplicate,
            'Pages attached': totals.pages,
          }}
          totals={totals}
        />
        <CardFooter>
          <NextSteps running={running} />
        </CardFooter>
      </Card>
      {summary && <ProblemList summary={summary} report={report} />}
      {summary && <FileList summary={summary} />}
    </>
  );
}

function NextSteps({ running }: { running: RunningImport }): ReactNode {
  const { status, stop, request, steps, summary } = running;
  const canReview = useCan('reviews.work');
  const canSeeAccuracy = useCan('accuracy.read');

  if (status === 'running' || status === 'stopping') {
    return (
      <Button icon={Square} pending={status === 'stopping'} onClick={stop}>
        Stop
      </Button>
    );
  }

  const isFinished = status === 'finished';
  const { review, validation } = summary?.totals ?? noTotals;
  return (
    <>
      {!isFinished && (
        <Button variant="primary" icon={Play} onClick={() => startImport(request, steps)}>
          Go on
        </Button>
      )}
      {canReview && (
        <ButtonLink variant={isFinished && review > 0 ? 'primary' : 'default'} href="/reviews">
          Go to Reviews
        </ButtonLink>
      )}
      <ButtonLink href="/documents">See the documents</ButtonLink>
      {canSeeAccuracy && validation > 0 && (
        <ButtonLink href="/accuracy?basis=validation">See the accuracy</ButtonLink>
      )}
      <Button variant="quiet" className="md:ml-auto" onClick={forgetImport}>
        Import other files
      </Button>
    </>
  );
}
