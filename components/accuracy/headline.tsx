import Link from 'next/link';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import type { AccuracyReport } from '@/lib/accuracy/schema';
import { count } from '@/lib/core/words';
import type { Rate } from '@/lib/stats/interval';
import { sum } from '@/lib/stats/sum';
import { errorsHref } from './errors/error-filters';
import {
  averageHidesType,
  countSegments,
  hasAccepted,
  whyNoEscape,
  worstWithEnoughLabels,
} from './findings';
import { hasEstimate, printEstimate, printInterval, printRate } from './print-rate';

/** The share of samples that may wait for their turn before the headline warns of it. */
const BEHIND = 0.2;

interface HeadlineProps {
  report: AccuracyReport;
  extractor?: string;
  footer?: ReactNode;
}

/** An overall rate never stands without its worst segment. */
export function Headline({ report, extractor, footer }: HeadlineProps): ReactNode {
  const { basis, overall, worst, worstType, types } = report;
  const scope = { basis, extractor };

  if (!worst) {
    return (
      <Card aria-label="Overall" className="flex flex-col">
        <div className="flex-1 px-4 py-3">
          <h2>No labels count yet</h2>
          <p className="mt-1 text-ink-2">
            Figures appear with the first review from the sample queue. A sample that is reviewed
            from the risk queue waits its turn, because that queue reaches the bad ones first.
          </p>
          {basis === 'production' && (
            <p className="mt-1 text-ink-2">
              Documents that came with their true values count under{' '}
              <Link href="/accuracy?basis=validation" prefetch={false} className="link">
                validation sets
              </Link>
              .
            </p>
          )}
        </div>
        {footer}
      </Card>
    );
  }

  return (
    <Card className="flex flex-col">
      <div className="flex flex-1 flex-wrap gap-px bg-line *:flex-1 *:basis-36">
        <Figure title="Overall" rate={overall} href={errorsHref(scope)}>
          {count(types.length, 'type')}, {count(countSegments(types), 'segment')}
        </Figure>
        <Figure
          title="Worst segment"
          rate={worst.accuracy}
          href={errorsHref({ ...scope, documentType: worst.documentType, segment: worst.name })}
          isAlarming={worst.accuracy.estimate !== 1}
        >
          <SegmentName {...worst} />
        </Figure>
        {worstType && types.length > 1 && (
          <Figure
            title="Worst type"
            rate={worstType.accuracy}
            href={errorsHref({ ...scope, documentType: worstType.documentType })}
            isAlarming={averageHidesType(report)}
          >
            <code>{worstType.documentType}</code>
          </Figure>
        )}
      </div>
      <div className="space-y-1.5 border-t px-4 py-2.5 text-xs wrap-anywhere text-ink-2">
        <Cautions report={report} />
        <Escape report={report} href={errorsHref({ ...scope, accepted: true })} />
      </div>
      {footer}
    </Card>
  );
}

function SegmentName({ documentType, name }: { documentType: string; name: string }): ReactNode {
  return (
    <code>
      {documentType} / {name}
    </code>
  );
}

interface FigureProps {
  title: string;
  rate: Rate;
  href: string;
  isAlarming?: boolean;
  children: ReactNode;
}

function Figure({ title, rate, href, isAlarming = false, children }: FigureProps): ReactNode {
  return (
    <section aria-label={title} className="flex min-w-0 flex-col bg-surface px-4 py-3">
      <h2>{title}</h2>
      <p className="meta line-clamp-3 min-h-8 wrap-anywhere print:line-clamp-none">{children}</p>
      <Link
        href={href}
        prefetch={false}
        className={cn(
          'mt-1.5 mb-1.5 self-start decoration-1 underline-offset-4 hover:underline',
          hasEstimate(rate) ? 'figure' : 'text-base leading-9 font-semibold',
          hasEstimate(rate) && isAlarming && 'text-danger',
        )}
      >
        {printEstimate(rate)}
      </Link>
      <p className="text-ink-2 tabular-nums">Interval {printInterval(rate)}</p>
      <p className="text-ink-2 tabular-nums">{count(rate.labels, 'label')}</p>
    </section>
  );
}

/** What the large figures would leave a hasty reader believing wrongly. */
function Cautions({ report }: { report: AccuracyReport }): ReactNode {
  const { worst, worstType, types, unknown } = report;
  const strata = types.flatMap((type) => type.strata);
  const waiting = sum(strata, (each) => each.waiting);
  const standIn = worst && !hasEstimate(worst.accuracy) && worstWithEnoughLabels(types);

  return (
    <>
      {averageHidesType(report) && (
        <p>
          <b className="text-ink">The average hides a weak type.</b> Do not take the overall figure
          for <code>{worstType?.documentType}</code>.
        </p>
      )}
      {standIn && (
        <p>
          <b className="text-ink">Worst with enough labels:</b> <SegmentName {...standIn} /> at{' '}
          {printRate(standIn.accuracy)}.
        </p>
      )}
      {waiting > BEHIND * sum(strata, (each) => each.drawn) && (
        <p>
          <b className="text-ink">{count(waiting, 'sample is', 'samples are')} not counted yet.</b>{' '}
          The figures may move as the sample queue reaches them.
        </p>
      )}
      {unknown > 0 && (
        <p>
          {count(unknown, 'unknown value widens', 'unknown values widen')} the intervals
          (unreadable, overdue, disputed or not reviewed yet).
        </p>
      )}
    </>
  );
}

function Escape({ report, href }: { report: AccuracyReport; href: string }): ReactNode {
  const { escape, worstEscape, escapeIsOptimistic, types, leftOut } = report;
  if (escape.labels === 0) {
    return (
      <p>
        <b className="text-ink">Escape{leftOut.length > 0 && ' under the extractors shown'}:</b>{' '}
        {types.some(hasAccepted)
          ? 'documents are accepted without review, and none of them has a label yet.'
          : `${whyNoEscape(types).toLowerCase()}.`}
      </p>
    );
  }

  return (
    <p>
      <Link href={href} prefetch={false} className="link font-semibold text-ink">
        Escape
      </Link>{' '}
      among accepted values: <span className="text-ink">{printRate(escape)}</span>.
      {worstEscape && worstEscape.escape.estimate !== 0 && (
        <>
          {' '}
          Worst in <SegmentName {...worstEscape} />: {printRate(worstEscape.escape)}.
        </>
      )}
      {escapeIsOptimistic && (
        <span className="text-warn"> It is optimistic: this set certified the thresholds.</span>
      )}
    </p>
  );
}
