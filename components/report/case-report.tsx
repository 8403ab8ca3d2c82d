import type { ReactNode } from 'react';
import { Time } from '@/components/ui/time';
import { type Report, reportWords } from '@/lib/evidence/report';
import { Contested } from './contested';
import { Established } from './established';
import { Gaps } from './gaps';
import { KeyFindings } from './key-findings';

interface Props {
  caseKey: string;
  report: Report;
  readAt: number;
}

export function CaseReport({ caseKey, report, readAt }: Props): ReactNode {
  const { findings, facts, established, notCompared, contested, gaps } = report;
  const hasEstablished = [facts, notCompared, ...Object.values(established)].flat().length > 0;

  return (
    <article className="mx-auto w-full max-w-4xl space-y-7 pb-6 wrap-anywhere [print-color-adjust:exact]">
      <header>
        <h1 className="text-lg font-semibold tracking-[-0.02em]">Report on case {caseKey}</h1>
        <p className="text-ink-2">
          As of <Time value={readAt} format="dateTime" />. {reportWords.basis}
        </p>
      </header>
      <Section title="Key findings" otherwise={reportWords.noFindings}>
        {findings.length > 0 && <KeyFindings findings={findings} />}
      </Section>
      <Section title="Established" otherwise={reportWords.noEstablished}>
        {hasEstablished && <Established report={report} />}
      </Section>
      <Section title="Contested" otherwise={reportWords.noContested}>
        {contested.length > 0 &&
          contested.map((each) => <Contested key={each.id} conflict={each} />)}
      </Section>
      <Section title="Gaps in coverage" otherwise={reportWords.noGaps}>
        {gaps.length > 0 && <Gaps attempts={gaps} />}
      </Section>
    </article>
  );
}

function Section({
  title,
  otherwise,
  children,
}: {
  title: string;
  otherwise: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="space-y-3 [&_:is(h2,h3)]:break-after-avoid">
      <h2 className="border-b pb-1.5 text-base">{title}</h2>
      {children || <p className="text-ink-3">{otherwise}</p>}
    </section>
  );
}
