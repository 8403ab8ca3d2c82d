'use client';

import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import { Checklist } from '@/components/holds/checklist';
import { resultLooks } from '@/components/holds/results';
import { OperationLink } from '@/components/operations/links';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { CopyableId } from '@/components/ui/copyable-id';
import { Detail } from '@/components/ui/detail';
import { Note } from '@/components/ui/note';
import { BarTitle, Body } from '@/components/ui/page';
import { Properties, Property } from '@/components/ui/properties';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { SkeletonLines } from '@/components/ui/skeleton';
import { Time } from '@/components/ui/time';
import { useApiQuery } from '@/lib/client/use-api';
import type { DecisionInDetail } from '@/lib/gate/operation-schema';
import { ReplayFooter } from './replay-footer';
import { SavedInputs } from './saved-inputs';
import { headline } from './wording';

/** It has no case panel, which would set today's facts beside those of the time. */
export function DecisionScreen({ id }: { id: string }): ReactNode {
  const query = useApiQuery('GET /gate/decisions/{id}', { params: { id } });
  return (
    <Detail
      bar={
        <>
          <BarTitle as="h2">Decision</BarTitle>
          <CopyableId value={id} label="decision id" className="max-w-48" />
        </>
      }
    >
      <Body className="*:max-w-4xl">
        <QueryState query={query} skeleton={<SkeletonLines lines={8} />}>
          {(decision) => <AsDecided decision={decision} />}
        </QueryState>
      </Body>
    </Detail>
  );
}

function AsDecided({ decision }: { decision: DecisionInDetail }): ReactNode {
  const { id, call, action, operationId, askedBy, findings, inputs } = decision;
  return (
    <>
      <Question title={headline(decision)}>
        {call === 'check' && 'This was a check, which grants nothing. '}
        Everything here is as it stood then.
      </Question>
      <Card decision aria-label="Decision">
        <Properties>
          <Property label="Answer">
            <Badge {...resultLooks[decision.decision]} />
          </Property>
          <Property label="Asked by">{askedBy ?? 'Erased'}</Property>
          <Property label="Case">
            <CaseLink caseKey={decision.case} />
          </Property>
          {operationId && (
            <Property label="Operation">
              <OperationLink operationId={operationId} />
            </Property>
          )}
          <Property label="Decided">
            <Time value={decision.decidedAt} format="exact" />
          </Property>
        </Properties>
        {!!findings?.length && (
          <Checklist action={action} findings={findings} className="border-t" />
        )}
        <ReplayFooter id={id} action={action} />
      </Card>
      {inputs ? (
        <SavedInputs saved={inputs} digest={decision.inputsDigest} />
      ) : (
        <Note>Its inputs have been erased. Their digest stays in the log.</Note>
      )}
    </>
  );
}
