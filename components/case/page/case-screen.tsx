'use client';

import { FileText, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Conversation } from '@/components/conversation/conversation';
import { HoldCaseButton } from '@/components/holds/hold-case-button';
import { ApprovalTable, OperationTable } from '@/components/operations/operation-tables';
import { RecordList } from '@/components/records/record-list';
import { ButtonLink } from '@/components/ui/button-link';
import { Detail } from '@/components/ui/detail';
import { Body } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { SkeletonLines } from '@/components/ui/skeleton';
import { Time } from '@/components/ui/time';
import { useCan } from '@/lib/client/me';
import { Attempts } from '../attempts';
import { Candidates } from '../candidates';
import { caseHref } from '../case-link';
import { CaseHint } from '../case-hint';
import { CasePanel } from '../case-panel';
import { customerName } from '../customer-name';
import { useCase } from '../use-case';
import { CaseDocuments } from './case-documents';
import { CaseEscalations } from './case-escalations';
import { ContextBlock } from './context-block';
import { SavedState } from './saved-state';

export function CaseScreen({ caseKey }: { caseKey: string }): ReactNode {
  const query = useCase(caseKey);
  const readsEscalations = useCan('escalations.read');
  const readsDocuments = useCan('documents.read');
  const readsGate = useCan('holds.read');
  const readsRecords = useCan('sources.read');

  const bar = query.data && (
    <>
      <span className="meta mr-auto max-md:sr-only">
        First mentioned <Time value={query.data.createdAt} />
      </span>
      <ButtonLink variant="quiet" href={`/activity?${new URLSearchParams({ case: caseKey })}`}>
        <History /> Activity
      </ButtonLink>
      <ButtonLink href={`${caseHref(caseKey)}/report`}>
        <FileText /> Report
      </ButtonLink>
      <HoldCaseButton caseKey={caseKey} />
    </>
  );

  return (
    <Detail
      bar={bar}
      panel={query.data && <CasePanel caseKey={caseKey} />}
      panelHint={query.data && <CaseHint caseKey={caseKey} />}
    >
      <Body>
        <Question title={`Case ${caseKey}`}>
          {query.data?.candidates.length === 0 && customerName(query.data.customer)}
        </Question>
        <QueryState query={query} skeleton={<SkeletonLines lines={8} />}>
          {({ key, attempts, ...file }) => (
            <>
              <Candidates caseKey={caseKey} />
              {readsEscalations && <CaseEscalations caseKey={caseKey} />}
              {readsDocuments && <CaseDocuments caseKey={caseKey} />}
              {readsGate && <ApprovalTable filter={{ case: caseKey }} />}
              {readsGate && <OperationTable filter={{ case: caseKey }} />}
              {readsRecords && <RecordList title="Records" filter={{ case: caseKey }} />}
              <ContextBlock caseKey={caseKey} />
              <SavedState caseKey={caseKey} />
              <Attempts attempts={attempts} />
              <Conversation caseKey={key} {...file} />
            </>
          )}
        </QueryState>
      </Body>
    </Detail>
  );
}
