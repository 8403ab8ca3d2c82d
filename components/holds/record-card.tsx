'use client';

import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { CopyableId } from '@/components/ui/copyable-id';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import type { HoldInDetail } from '@/lib/gate/hold-schema';
import type { SourceRecord } from '@/lib/sources/record-schema';
import { ReceiptNote } from './receipt-note';
import { type Earlier, RecordTable } from './record-table';
import { SignForm } from './sign-form';
import { isSignable } from './wording';

interface Props {
  hold: HoldInDetail;
  record: SourceRecord;
  /** The version that the person has looked at. */
  seen: SourceRecord | null;
  onSeen: () => void;
}

export function RecordCard({ hold, record, seen, onSeen }: Props): ReactNode {
  const { lastSigned } = hold;
  const { version, state } = record;
  const isSigned = lastSigned?.record.id === record.id;
  const isUnseen = isSignable(hold) && !hold.refusal && seen?.id !== record.id;

  const signedEarlier: Earlier | null =
    lastSigned && !isSigned
      ? { record: lastSigned.record, note: <SignedOn date={lastSigned.receipt.signedAt} /> }
      : null;
  const earlier = isUnseen && seen ? { record: seen, note: 'which you saw' } : signedEarlier;

  return (
    <Card decision aria-label="Record">
      <div className="flex flex-col gap-2.5 px-4 py-3">
        <div className="flex flex-wrap items-center gap-x-2">
          <h2>Record, version {version}</h2>
          <Badge tone={state === 'blocked' ? 'danger' : 'ok'}>
            {state === 'blocked' ? 'Blocked' : 'Clear'}
          </Badge>
          <span className="meta ml-auto">
            Written by {record.author.name}, verified <Time value={record.verifiedAt} />
          </span>
        </div>
        {isUnseen && (
          <Note
            role="alert"
            tone="warn"
            icon={RefreshCw}
            className="flex-wrap items-center"
            action={<Button onClick={onSeen}>I have read version {version}</Button>}
          >
            <b>Version {version} arrived while you had this open.</b> Read it before you sign.
          </Note>
        )}
        {record.summary && <p className="wrap-anywhere whitespace-pre-wrap">{record.summary}</p>}
        <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-3">
          <dt className="meta">Address</dt>
          <dd className="wrap-anywhere text-ink-2">
            <code>{record.uri}</code>
          </dd>
          <dt className="meta">Digest</dt>
          <dd>
            <CopyableId value={record.digest} label="digest" />
          </dd>
        </dl>
        <RecordTable record={record} earlier={earlier} />
      </div>
      {isSignable(hold) && <SignForm hold={hold} record={record} isUnseen={isUnseen} />}
      {isSigned && <ReceiptNote receipt={lastSigned.receipt} canRevoke={hold.mine} />}
    </Card>
  );
}

function SignedOn({ date }: { date: string }): ReactNode {
  return (
    <>
      signed <Time value={date} format="date" />
    </>
  );
}
