'use client';

import { type ReactNode, useRef, useState } from 'react';
import { Attempts } from '@/components/case/attempts';
import { Candidates } from '@/components/case/candidates';
import { CaseHint } from '@/components/case/case-hint';
import { CasePanel } from '@/components/case/case-panel';
import { useCase } from '@/components/case/use-case';
import { CheckNote } from '@/components/case/values/check-note';
import { SummaryCheckProvider } from '@/components/case/values/summary-check';
import { Composer } from '@/components/conversation/composer';
import { Conversation } from '@/components/conversation/conversation';
import { OtherProposals } from '@/components/proposals/other-proposals';
import { ProposalCard } from '@/components/proposals/proposal-card';
import { Detail } from '@/components/ui/detail';
import { Body } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { Skeleton, SkeletonLines } from '@/components/ui/skeleton';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import type { Escalation } from '@/lib/escalations/schema';
import { foremost } from '@/lib/escalations/stakes';
import { EscalationBar } from './escalation-bar';
import { HandoffNotes, UnreadParts } from './handoff-notes';
import { Standing } from './standing';
import { escalationQueue } from './views';
import { headline, triggerWording } from './wording';

const skeleton = (
  <>
    <Skeleton className="h-7 w-2/3" />
    <Skeleton className="h-48" />
    <SkeletonLines lines={6} />
  </>
);

export function EscalationDetail({ id }: { id: string }): ReactNode {
  const query = useApiQuery('GET /escalations/{id}', { params: { id } });
  const escalation = query.data;
  const canWork = useCan('escalations.work');
  const queueHref = escalationQueue.useHref();
  const body = useRef<HTMLDivElement>(null);
  const showLatest = (): void => body.current?.scrollTo({ top: body.current.scrollHeight });

  return (
    <Detail
      backHref={queueHref(escalationQueue.useView())}
      bar={escalation && <EscalationBar escalation={escalation} />}
      panel={escalation && <CasePanel caseKey={escalation.case} />}
      panelHint={escalation && <CaseHint caseKey={escalation.case} />}
    >
      <Body ref={body}>
        <QueryState query={query} skeleton={skeleton}>
          {(escalation) => (
            <>
              <SummaryCheckProvider escalation={escalation}>
                <Matter escalation={escalation} />
              </SummaryCheckProvider>
              <Background escalation={escalation} />
            </>
          )}
        </QueryState>
      </Body>
      {escalation && canWork && <Composer escalation={escalation} onSent={showLatest} />}
    </Detail>
  );
}

/** The question, and what there is to decide. */
function Matter({ escalation }: { escalation: Escalation }): ReactNode {
  const { proposals, handoffs, trigger } = escalation;
  // The card stays on one proposal until the person moves on, so that a chord pressed twice
  // cannot land on the next.
  const [shownId, setShownId] = useState<string>();
  const first = foremost(proposals);
  if (first && shownId === undefined) setShownId(first.id);
  const shown = proposals.find(({ id }) => id === shownId);
  const notes = <HandoffNotes handoffs={handoffs} />;

  return (
    <>
      <Question title={headline(escalation, shown)}>
        {triggerWording[trigger].label}: {triggerWording[trigger].why}.
      </Question>
      <Standing escalation={escalation} />
      <Candidates caseKey={escalation.case} />
      {shown ? (
        <ProposalCard key={shown.id} escalation={escalation} proposal={shown}>
          {notes}
        </ProposalCard>
      ) : (
        <div className="flex flex-col gap-2">
          {notes}
          <CheckNote />
        </div>
      )}
      <OtherProposals proposals={proposals.filter((each) => each !== shown)} onShow={setShownId} />
      <UnreadParts handoffs={handoffs} />
    </>
  );
}

function Background({ escalation }: { escalation: Escalation }): ReactNode {
  const query = useCase(escalation.case);
  return (
    <QueryState query={query} skeleton={<SkeletonLines lines={6} />}>
      {({ key, attempts, ...file }) => (
        <>
          <Attempts attempts={attempts} />
          <Conversation caseKey={key} {...file} />
        </>
      )}
    </QueryState>
  );
}
