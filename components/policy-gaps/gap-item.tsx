'use client';

import { Check, Clock, CornerUpLeft } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { caseHref } from '@/components/case/case-link';
import { Badge } from '@/components/ui/badge';
import { Checkbox } from '@/components/ui/checkbox';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { Voice } from '@/components/ui/voice';
import { useCan } from '@/lib/client/me';
import type { PolicyGap } from '@/lib/policy-gaps/schema';

interface Props {
  gap: PolicyGap;
  /** Left out for those who only read. */
  choice?: { isChosen: boolean; onToggle: () => void };
}

export function GapItem({ gap, choice }: Props): ReactNode {
  const title = gap.questions.find(({ title }) => title)?.title ?? `Case ${gap.case}`;
  const summaries = gap.questions.flatMap(({ summary }) => summary ?? []);
  const canReadEscalation = useCan('escalations.read');

  return (
    <li className="flex flex-col gap-2 px-4 py-3 wrap-anywhere">
      <div className="flex flex-wrap items-start gap-x-2 gap-y-1">
        {choice ? (
          <Checkbox label={title} checked={choice.isChosen} onChange={choice.onToggle} />
        ) : (
          <span className="font-medium">{title}</span>
        )}
        {gap.tags.map((tag) => (
          <Badge key={tag} className="max-w-full whitespace-normal">
            {tag}
          </Badge>
        ))}
        <span className="meta ml-auto flex flex-wrap gap-x-3">
          <Link className="link font-mono" href={caseHref(gap.case)}>
            {gap.case}
          </Link>
          {canReadEscalation && (
            <Link className="link" href={`/escalations/${gap.id}`}>
              Escalation
            </Link>
          )}
        </span>
      </div>
      <div className="grid gap-x-6 gap-y-2 md:grid-cols-2">
        <div>
          <Voice of="agent">
            The agent asked, <Time value={gap.askedAt} />
          </Voice>
          <p className="whitespace-pre-wrap text-ink-2">
            {summaries.join('\n\n') || 'It left no summary. See the case.'}
          </p>
        </div>
        <div>
          <Answer gap={gap} />
        </div>
      </div>
      {gap.coverage && (
        <p className="flex flex-wrap items-center gap-x-2">
          <Badge tone="ok" icon={Check}>
            Covered
          </Badge>
          {gap.coverage.reference}
          <span className="meta">
            {gap.coverage.by.name}, <Time value={gap.coverage.at} />
          </span>
        </p>
      )}
    </li>
  );
}

function Answer({ gap: { status, answer, answeredBy, answeredAt } }: Props): ReactNode {
  if (status === 'withdrawn') return <State icon={CornerUpLeft}>Withdrawn by the agent</State>;
  if (!answeredAt) {
    return (
      <State tone="warn" icon={Clock}>
        Waiting for a supervisor’s answer
      </State>
    );
  }
  return (
    <>
      <p className="meta leading-5 font-medium">
        {answeredBy?.name} {answer ? 'answered' : 'closed it'}, <Time value={answeredAt} />
      </p>
      <p className="whitespace-pre-wrap">
        {answer ?? <span className="text-ink-2">No answer was recorded.</span>}
      </p>
    </>
  );
}
