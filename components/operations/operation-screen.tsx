'use client';

import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { CaseHint } from '@/components/case/case-hint';
import { CaseLink } from '@/components/case/case-link';
import { CasePanel } from '@/components/case/case-panel';
import { DecisionTable } from '@/components/decisions/decision-table';
import { CopyableId } from '@/components/ui/copyable-id';
import { Detail } from '@/components/ui/detail';
import { EmptyState } from '@/components/ui/empty-state';
import { BarTitle, Body } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { SkeletonLines } from '@/components/ui/skeleton';
import { OperationStatus } from './operation-status';
import { OperationStory, UnusedApproval } from './operation-story';
import { Progress } from './progress';
import { type OperationFile, useOperationFile } from './use-operation-file';

export function OperationScreen({ operationId }: { operationId: string }): ReactNode {
  const query = useOperationFile(operationId);
  const { subject, operation = null, approval, decision } = query.data ?? {};

  return (
    <Detail
      bar={
        <>
          <BarTitle as="h2">Operation</BarTitle>
          <CopyableId value={operationId} label="operation id" className="max-w-48" />
          <span className="flex-1" />
          {operation && <OperationStatus {...operation} />}
          {!operation && approval && <OperationStatus status="approved" />}
        </>
      }
      panel={subject && <CasePanel caseKey={subject.case} />}
      panelHint={subject && <CaseHint caseKey={subject.case} />}
    >
      <Body className="*:max-w-4xl">
        <QueryState query={query} skeleton={<SkeletonLines lines={8} />}>
          {(file) => <Course operationId={operationId} file={file} />}
        </QueryState>
      </Body>
      {subject && (
        <Progress
          action={subject.action}
          operation={operation}
          approval={approval}
          askedAt={operation?.authorizedAt ?? decision?.decidedAt}
          blockers={decision?.findings?.filter(({ result }) => result !== 'allow').length ?? 0}
          isPast
        />
      )}
    </Detail>
  );
}

function Course({ operationId, file }: { operationId: string; file: OperationFile }): ReactNode {
  const { subject, operation, approval } = file;
  if (!subject) {
    return (
      <EmptyState icon={SearchX} title="No such operation">
        The gate has never been asked about <code>{operationId}</code>. If its action is not
        declared to the gate, an approval of it is on its escalation.
      </EmptyState>
    );
  }
  return (
    <>
      <Question title={`${subject.action} on ${subject.case}`}>
        {describe(file)} The case is <CaseLink caseKey={subject.case} />.
      </Question>
      {approval && <UnusedApproval approval={approval} />}
      {operation && <OperationStory operation={operation} />}
      <DecisionTable title="Each time the gate was asked" filter={{ operationId }} />
    </>
  );
}

function describe({ operation, approval }: OperationFile): string {
  switch (operation?.status) {
    case undefined:
      return approval
        ? 'A person has approved it. Nothing happens until an executor has it authorised.'
        : 'It has not been authorised.';
    case 'authorized':
      return `The gate allowed it, and ${operation.executor} has not reported what the target shows.`;
    case 'confirmed':
      return `The gate allowed it, and ${operation.executor} has seen its effect in the target.`;
    case 'no_effect':
      return 'The gate allowed it, but it had no effect. It may be authorised again.';
    case 'mismatch':
      return 'The gate allowed it, but the target does not show what it should.';
    case 'unauthorized':
      return 'The target shows its effect, and the gate never allowed it.';
  }
}
