'use client';

import { OctagonPause, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import type { RecordInDetail } from '@/lib/records/tending-schema';
import type { SourceRecord } from '@/lib/sources/record-schema';
import { CurrentRecord } from './current-record';
import type { Signing } from './sign-form';
import { useReading } from './use-reading';

interface Props {
  detail: RecordInDetail;
  record: SourceRecord;
  signing?: Partial<Signing>;
}

/** A current record away from any hold: what is wrong with it, its values and its signature. */
export function RecordMatter({ detail, record, signing }: Props): ReactNode {
  const { hold, disputed, shapeError, refusal, ownerRefusal } = detail;
  const reading = useReading(record);

  return (
    <>
      {disputed && (
        <Note tone="warn" icon={TriangleAlert}>
          <b>Version {record.version} arrived with different contents.</b> Nobody can sign it. The
          source must send a later version, or an owner must void this one.
        </Note>
      )}
      {shapeError && (
        <Note tone="warn" icon={TriangleAlert}>
          <b>It does not fit the source’s shape, so a signature will not make it pass:</b>{' '}
          {shapeError}
        </Note>
      )}
      {hold && (
        <Note
          icon={OctagonPause}
          action={
            <Link href={`/holds/${hold}`} prefetch={false} className="link flex-none font-medium">
              Open the hold
            </Link>
          }
        >
          A hold rests on this record. It shows what is blocked, and lets an owner refuse.
        </Note>
      )}
      <CurrentRecord
        record={record}
        basis={detail}
        reading={reading}
        signing={disputed ? null : { outcome: afterSigning(detail, record), ...signing }}
        canRevoke={!refusal || !ownerRefusal}
      />
    </>
  );
}

function afterSigning({ needsReceipt }: RecordInDetail, { state }: SourceRecord): string {
  return needsReceipt || state === 'blocked'
    ? 'The receipt counts until a later version arrives'
    : 'No action asks for this signature';
}
