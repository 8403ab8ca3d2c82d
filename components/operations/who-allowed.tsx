'use client';

import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { ReceiptStatus } from '@/components/receipts/receipt-status';
import { receiptHref } from '@/components/records/links';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { Time } from '@/components/ui/time';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import type { GateOperation } from '@/lib/gate/operation-schema';
import { namePlace } from '@/lib/sources/words';
import { RulingsBefore } from './rulings-before';

const AT_A_TIME = 10;

export function WhoAllowed({ operation }: { operation: GateOperation }): ReactNode {
  const { approval, receipts } = operation;
  const readsReceipts = useCan('sources.read');
  const [shown, setShown] = useState(AT_A_TIME);

  return (
    <section aria-label="Who allowed it">
      <Heading>Who allowed it</Heading>
      <Card>
        <ul className="divide-y *:px-4 *:py-2.5">
          {approval && (
            <li>
              <ApprovedBy approval={approval} />
            </li>
          )}
          {readsReceipts && receipts.slice(0, shown).map((id) => <Signature key={id} id={id} />)}
          {readsReceipts && receipts.length > shown && (
            <li>
              <button type="button" className="link" onClick={() => setShown(shown + AT_A_TIME)}>
                Show more of its {count(receipts.length, 'receipt')}
              </button>
            </li>
          )}
          {!readsReceipts && receipts.length > 0 && (
            <li>It relied on {count(receipts.length, 'receipt')}, which your role cannot read.</li>
          )}
          {!approval && receipts.length === 0 && (
            <li className="text-ink-2">Its policy asked for no approval and no signature.</li>
          )}
          <RulingsBefore operation={operation} />
        </ul>
      </Card>
    </section>
  );
}

export function ApprovedBy(props: { approval: NonNullable<GateOperation['approval']> }): ReactNode {
  const { by, approvedAt, escalationId } = props.approval;
  const canOpen = useCan('escalations.read');
  return (
    <>
      <b>{by}</b> approved{' '}
      {canOpen ? (
        <Link href={`/escalations/${escalationId}`} prefetch={false} className="link">
          the proposal
        </Link>
      ) : (
        'the proposal'
      )}{' '}
      <Time value={approvedAt} className="meta" />
    </>
  );
}

function Signature({ id }: { id: string }): ReactNode {
  const query = useApiQuery('GET /receipts/{id}', { params: { id } });
  return (
    <li className="wrap-anywhere">
      <QueryState query={query} skeleton={<SkeletonLines lines={2} />}>
        {({ signer, version, source, scope, signedAt, status, statement }) => (
          <>
            <div className="flex flex-wrap items-baseline justify-between gap-x-2">
              <span>
                <b>{signer.name}</b> signed{' '}
                <Link href={receiptHref(id)} prefetch={false} className="link">
                  version {version} of {namePlace(source, scope)}
                </Link>{' '}
                <Time value={signedAt} className="meta" />
              </span>
              <ReceiptStatus status={status} />
            </div>
            <p className="whitespace-pre-wrap text-ink-2">{statement ?? 'Erased'}</p>
          </>
        )}
      </QueryState>
    </li>
  );
}
