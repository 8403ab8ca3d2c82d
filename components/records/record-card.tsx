'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { CopyableId } from '@/components/ui/copyable-id';
import { Time } from '@/components/ui/time';
import type { RecordBasis, SourceRecord } from '@/lib/sources/record-schema';
import { Attachments } from './attachments';
import { recordHref } from './links';
import { RecordAge } from './record-age';
import { StateBadge } from './record-state';

interface Props {
  record: SourceRecord;
  /** Null for a version whose age no longer matters. */
  contract: RecordBasis['contract'];
  notice?: ReactNode;
  /** A RecordTable. */
  values: ReactNode;
  children?: ReactNode;
}

export function RecordCard({ record, contract, notice, values, children }: Props): ReactNode {
  const href = recordHref(record.id);
  const isOwnPage = usePathname() === href;
  const title = `Record, version ${record.version}`;

  return (
    <Card decision aria-label="Record">
      <div className="flex flex-col gap-2.5 px-4 py-3">
        <div className="flex flex-wrap items-center gap-x-2">
          <h2>
            {isOwnPage ? (
              title
            ) : (
              <Link href={href} prefetch={false} className="link">
                {title}
              </Link>
            )}
          </h2>
          <StateBadge state={record.state} />
          <span className="meta ml-auto">
            Written by {record.author.name}, <Time value={record.createdAt} />
          </span>
        </div>
        {notice}
        {record.summary && <p className="wrap-anywhere whitespace-pre-wrap">{record.summary}</p>}
        <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3 wrap-anywhere text-ink-2">
          {contract && (
            <Line label="Age">
              <RecordAge verifiedAt={record.verifiedAt} contract={contract} />
            </Line>
          )}
          <Line label="Address">
            <code>{record.uri}</code>
          </Line>
          <Line label="Digest">
            <CopyableId value={record.digest} label="digest" className="align-baseline" />
          </Line>
          {record.attachments.length > 0 && (
            <Line label="Evidence">
              <Attachments record={record} />
            </Line>
          )}
        </dl>
        {values}
      </div>
      {children}
    </Card>
  );
}

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="meta">{label}</dt>
      <dd>{children}</dd>
    </>
  );
}
