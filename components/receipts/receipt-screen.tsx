'use client';

import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import { OperationLink } from '@/components/operations/links';
import { OperationStatus } from '@/components/operations/operation-status';
import { RecordCard } from '@/components/records/record-card';
import { RecordTable } from '@/components/records/record-table';
import { Card } from '@/components/ui/card';
import { CopyableId } from '@/components/ui/copyable-id';
import { Detail } from '@/components/ui/detail';
import { Heading } from '@/components/ui/heading';
import { Note } from '@/components/ui/note';
import { BarTitle, Body } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { SkeletonLines } from '@/components/ui/skeleton';
import { Time } from '@/components/ui/time';
import { useApiQuery } from '@/lib/client/use-api';
import type { Receipt } from '@/lib/records/schema';
import { namePlace } from '@/lib/sources/words';
import { ReceiptStatus } from './receipt-status';
import { RevokeButton } from './revoke-button';
import { VerifyOffline } from './verify-offline';

export function ReceiptScreen({ id }: { id: string }): ReactNode {
  const query = useApiQuery('GET /receipts/{id}', { params: { id } });
  return (
    <Detail
      bar={
        <>
          <BarTitle as="h2">Receipt</BarTitle>
          <CopyableId value={id} label="receipt id" className="max-w-48" />
          {query.data && <ReceiptStatus status={query.data.status} />}
        </>
      }
    >
      <Body className="*:max-w-4xl">
        <QueryState query={query} skeleton={<SkeletonLines lines={8} />}>
          {(receipt) => <Signed receipt={receipt} />}
        </QueryState>
      </Body>
    </Detail>
  );
}

function Signed({ receipt }: { receipt: Receipt }): ReactNode {
  const { id, signer, version, source, scope, revokedAt } = receipt;
  const record = useApiQuery('GET /records/{id}', { params: { id: receipt.recordId } });
  const canRevoke = record.data && (!record.data.refusal || !record.data.ownerRefusal);

  return (
    <>
      <Question title={`${signer.name} signed version ${version} of ${namePlace(source, scope)}`}>
        For case <CaseLink caseKey={receipt.case} />, as {signer.email}, on{' '}
        <Time value={receipt.signedAt} format="exact" />.
      </Question>
      {revokedAt && (
        <Note role="status" tone="danger" icon={Ban}>
          <b>
            Revoked <Time value={revokedAt} />:
          </b>{' '}
          {receipt.revokeReason}
        </Note>
      )}
      <Card aria-label="Statement" className="flex items-start gap-3 px-4 py-3">
        <div className="min-w-0 flex-1">
          <h2>Statement</h2>
          <p className="wrap-anywhere whitespace-pre-wrap">{receipt.statement ?? 'Erased'}</p>
        </div>
        {canRevoke && !revokedAt && <RevokeButton id={id} />}
      </Card>
      <QueryState query={record}>
        {({ asked }) => (
          <RecordCard
            record={asked}
            contract={null}
            values={<RecordTable record={asked} earlier={null} isCurrent={false} />}
          />
        )}
      </QueryState>
      <ReliedOnBy operations={receipt.operations} />
      <VerifyOffline id={id} />
    </>
  );
}

function ReliedOnBy({ operations }: Pick<Receipt, 'operations'>): ReactNode {
  return (
    <section aria-label="Operations that relied on it">
      <Heading>Operations that relied on it</Heading>
      {operations.length === 0 && <p className="text-ink-2">None.</p>}
      <ul className="flex flex-col gap-1">
        {operations.map(({ operationId, action, status }, index) => (
          <li key={index} className="flex flex-wrap gap-x-2 *:max-w-full">
            <OperationLink operationId={operationId} /> <code>{action}</code>
            <OperationStatus status={status} />
          </li>
        ))}
      </ul>
    </section>
  );
}
