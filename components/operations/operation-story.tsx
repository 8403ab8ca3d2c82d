'use client';

import { OctagonPause, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Checklist } from '@/components/holds/checklist';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { Note } from '@/components/ui/note';
import { Properties, Property } from '@/components/ui/properties';
import { QueryState } from '@/components/ui/query-state';
import { Time } from '@/components/ui/time';
import { Value } from '@/components/ui/value';
import { VoiceBox } from '@/components/ui/voice';
import { useApiQuery } from '@/lib/client/use-api';
import type { GateApproval, GateOperation } from '@/lib/gate/operation-schema';
import { decisionHref } from './links';
import { ApprovedBy, WhoAllowed } from './who-allowed';

/** Who allowed an operation, what the gate saw, and what came of it. */
export function OperationStory({ operation }: { operation: GateOperation }): ReactNode {
  const { holds, changes, decisionId, evidence, executor, readBackAt } = operation;
  return (
    <>
      {holds.map((id) => (
        <Note
          key={id}
          tone="danger"
          icon={OctagonPause}
          action={
            <Link href={`/holds/${id}`} prefetch={false} className="link flex-none font-medium">
              Open the hold
            </Link>
          }
        >
          It blocks {operation.action} on this case until a person has looked into it.
        </Note>
      ))}
      {changes.map(({ detail, at }, index) => (
        <Note key={index} tone="warn" icon={TriangleAlert}>
          <b>
            Changed before the readback, <Time value={at} />.
          </b>{' '}
          {detail}
        </Note>
      ))}
      {decisionId && <WhoAllowed operation={operation} />}
      {decisionId && <WhatTheGateSaw id={decisionId} operation={operation} />}
      {evidence && readBackAt && (
        <section aria-label="Readback">
          <Heading aside={<Time value={readBackAt} format="dateTime" />}>
            What the target shows
          </Heading>
          <VoiceBox of="agent" label={`${executor} reports`}>
            <Value value={evidence} />
          </VoiceBox>
        </section>
      )}
    </>
  );
}

function WhatTheGateSaw({ id, operation }: { id: string; operation: GateOperation }): ReactNode {
  const { action, executor, authorizedAt, params } = operation;
  const query = useApiQuery('GET /gate/decisions/{id}', { params: { id } });
  const link = (
    <Link href={decisionHref(id)} prefetch={false} className="link">
      Open its inputs
    </Link>
  );

  return (
    <section aria-label="What the gate saw">
      <Heading aside={link}>What the gate saw</Heading>
      <Card>
        <Properties>
          <Property label="Executor">{executor}</Property>
          <Property label="Parameters">{params ? <Value value={params} /> : 'Erased'}</Property>
          <Property label="Authorised">
            {authorizedAt && <Time value={authorizedAt} format="exact" />}
          </Property>
        </Properties>
        <QueryState query={query} noteClassName="m-2" skeleton={null}>
          {({ findings }) =>
            !!findings?.length && (
              <Checklist action={action} findings={findings} className="border-t" />
            )
          }
        </QueryState>
      </Card>
    </section>
  );
}

export function UnusedApproval({ approval }: { approval: GateApproval }): ReactNode {
  return (
    <Card aria-label="Approval">
      <Properties>
        <Property label="Approval">
          <ApprovedBy approval={approval} />
        </Property>
        <Property label="For exactly these parameters">
          <Value value={approval.params} />
        </Property>
        <Property label="Expires if unused">
          <Time value={approval.expiresAt} format="dateTime" />
        </Property>
      </Properties>
    </Card>
  );
}
