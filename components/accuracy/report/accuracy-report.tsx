import type { ReactNode } from 'react';
import { readersZone } from '@/components/ui/format-time';
import { Properties, Property } from '@/components/ui/properties';
import { Time } from '@/components/ui/time';
import { method, notPromised } from '@/lib/accuracy/method';
import { useMe } from '@/lib/client/me';
import { count, humanize } from '@/lib/core/words';
import type { Focus } from '../focus';
import { Headline } from '../headline';
import { LeftOutNote } from '../left-out-note';
import { reportHref } from '../use-address';
import { AgreementSection } from './agreement-section';
import { DriftSection } from './drift-section';
import { FiguresTable } from './figures-table';
import { SamplingSection } from './sampling-section';
import { Section } from './section';
import { ThresholdsSection } from './thresholds-section';
import type { ReportParts } from './use-report';

/** So that a reader of loose sheets can tell that none is missing. */
const sheets = `@page {
  margin: 14mm 14mm 16mm;
  @bottom-right {
    content: 'Accuracy report, page ' counter(page) ' of ' counter(pages);
    font: 8pt sans-serif;
  }
}`;

interface AccuracyReportProps {
  scope: Focus;
  parts: ReportParts;
  readAt: number;
}

export function AccuracyReport({ scope, parts, readAt }: AccuracyReportProps): ReactNode {
  const { accuracy, thresholds, watch, sampling, agreement } = parts;
  const { basis, window, types, errors, unknown } = accuracy;
  const me = useMe();

  return (
    <article className="mx-auto w-full max-w-4xl space-y-6 pb-6 [print-color-adjust:exact] print:pb-0 print:[&_a]:no-underline print:**:[[role=group]]:overflow-visible">
      <style>{sheets}</style>
      <header>
        <h1 className="text-lg font-semibold tracking-[-0.02em]">Accuracy report</h1>
        <Properties className="grid px-0 pb-0 sm:grid-cols-3">
          <Property label="Basis">{humanize(basis)}</Property>
          <Property label="Window">
            {window ? (
              <>
                <Time value={window.from} format="dateTime" /> to{' '}
                <Time value={window.to} format="dateTime" className="text-nowrap" />
              </>
            ) : (
              'None: every validation document'
            )}
          </Property>
          <Property label="Covers">
            {scope.documentType ?? 'Each type'}, only as read by{' '}
            {scope.extractor ?? 'its newest extractor'}
          </Property>
          <Property label="Made by">
            {me.name}, at {me.desk.url}
          </Property>
          <Property label="Made on">
            <Time value={window?.to ?? readAt} format="exact" />
          </Property>
          <Property label="Time zone">{readersZone()}</Property>
        </Properties>
        {me.desk.demo && (
          <p className="mt-2 text-warn">A demo: its people and data are fictional.</p>
        )}
        <LeftOutNote report={accuracy} hrefOf={reportHref} className="mt-3" />
      </header>

      {types.length === 0 ? (
        <Section title="Summary" about={`There are no such ${basis} documents to measure.`} />
      ) : (
        <>
          <Section title="Summary">
            <Headline report={accuracy} extractor={scope.extractor} />
          </Section>
          <Section
            title="Types and fields"
            about={`Worst first, with 95% intervals. Among the labels, the extractor misread ${count(errors.wrong, 'value')}, missed ${errors.missed.toLocaleString('en')} and invented ${errors.invented.toLocaleString('en')}.${unknown > 0 ? ' † marks an interval that unknown values widen.' : ''}`}
          >
            <FiguresTable report={accuracy} />
          </Section>
          {basis === 'production' && <SamplingSection types={types} sampling={sampling} />}
          <ThresholdsSection types={thresholds} />
          <DriftSection watch={watch} hasWindow={window !== null} />
          {basis === 'production' && <AgreementSection agreement={agreement} />}
        </>
      )}

      <Section title="Method">
        <Sentences sentences={method[basis]} />
      </Section>
      <Section title="What this does not promise">
        <Sentences sentences={notPromised[basis]} />
      </Section>
    </article>
  );
}

function Sentences({ sentences }: { sentences: string[] }): ReactNode {
  return (
    <ul className="list-disc space-y-1 pl-4">
      {sentences.map((sentence) => (
        <li key={sentence} className="break-inside-avoid">
          {sentence}
        </li>
      ))}
    </ul>
  );
}
