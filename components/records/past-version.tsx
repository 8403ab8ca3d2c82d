import { Ban, History } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import type { RecordInDetail } from '@/lib/records/tending-schema';
import { recordHref } from './links';
import { RecordCard } from './record-card';
import { RecordTable } from './record-table';

/** A version that is void or has been overtaken, beside the current one. */
export function PastVersion({ detail }: { detail: RecordInDetail }): ReactNode {
  const { asked, record } = detail;
  const { voidedAt, voidReason } = asked;
  const rival = record?.version === asked.version;

  const notice = (
    <Note
      role="status"
      tone="warn"
      icon={voidedAt ? Ban : History}
      action={
        record && (
          <Link href={recordHref(record.id)} className="link flex-none font-medium">
            Open the current version
          </Link>
        )
      }
    >
      {voidedAt ? (
        <>
          <b>
            Voided <Time value={voidedAt} />:
          </b>{' '}
          {voidReason}
        </>
      ) : (
        <>
          <b>This is not the current record.</b>{' '}
          {rival
            ? `Version ${asked.version} first arrived with other contents.`
            : `Version ${record?.version} has replaced it.`}
        </>
      )}
    </Note>
  );
  const values = record ? (
    <RecordTable record={record} earlier={{ record: asked, note: 'this one' }} />
  ) : (
    <RecordTable record={asked} earlier={null} isCurrent={false} />
  );

  return <RecordCard record={asked} contract={null} notice={notice} values={values} />;
}
