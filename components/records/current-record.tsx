'use client';

import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import type { RecordBasis, SourceRecord } from '@/lib/sources/record-schema';
import { ReceiptNote } from './receipt-note';
import { RecordCard } from './record-card';
import { type Earlier, RecordTable } from './record-table';
import { SignForm, type Signing } from './sign-form';
import type { Reading } from './use-reading';

interface Props {
  record: SourceRecord;
  basis: RecordBasis;
  reading: Reading;
  /** Null where a signature is not what is wanted. */
  signing: Signing | null;
  canRevoke: boolean;
}

/** The current version against the last signed one, and its receipt or the means to sign it. */
export function CurrentRecord({ record, basis, reading, signing, canRevoke }: Props): ReactNode {
  const { lastSigned, contract, refusal } = basis;
  const { seen, markSeen } = reading;
  const { version } = record;
  const isSigned = lastSigned?.record.id === record.id;
  const isUnseen = signing !== null && !isSigned && !refusal && seen?.id !== record.id;

  const signedEarlier: Earlier | null =
    lastSigned && !isSigned
      ? { record: lastSigned.record, note: <SignedOn date={lastSigned.receipt.signedAt} /> }
      : null;
  const earlier = isUnseen && seen ? { record: seen, note: 'which you saw' } : signedEarlier;
  const arrival = seen && seen.version > version ? 'became current' : 'arrived';

  const notice = isUnseen && (
    <Note
      role="alert"
      tone="warn"
      icon={RefreshCw}
      className="flex-wrap items-center"
      action={<Button onClick={markSeen}>I have read version {version}</Button>}
    >
      <b>
        Version {version} {arrival} while you had this open.
      </b>{' '}
      Read it before you sign.
    </Note>
  );

  return (
    <RecordCard
      record={record}
      contract={contract}
      notice={notice}
      values={<RecordTable record={record} earlier={earlier} />}
    >
      {isSigned && <ReceiptNote receipt={lastSigned.receipt} canRevoke={canRevoke} />}
      {!isSigned && signing && (
        <SignForm {...signing} record={record} refusal={refusal} isUnseen={isUnseen} />
      )}
    </RecordCard>
  );
}

function SignedOn({ date }: { date: string }): ReactNode {
  return (
    <>
      signed <Time value={date} format="date" />
    </>
  );
}
