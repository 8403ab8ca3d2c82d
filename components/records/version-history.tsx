import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { cn } from '@/components/ui/cn';
import { Heading } from '@/components/ui/heading';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { RecordInDetail } from '@/lib/records/tending-schema';
import { receiptHref, recordHref } from './links';
import { StateBadge } from './record-state';

type Version = RecordInDetail['versions'][number];

const MOST_LISTED = 50;

export function VersionHistory({ detail }: { detail: RecordInDetail }): ReactNode {
  const { versions, asked, record, lastSigned } = detail;
  const inForce = lastSigned?.record.id === record?.id ? lastSigned?.receipt.id : undefined;

  return (
    <div>
      <Heading aside={versions.length === MOST_LISTED && `The latest ${MOST_LISTED}`}>
        Versions
      </Heading>
      <Card>
        <Table label="Versions" className="max-md:[&_tr>*]:px-2">
          <TableHead>
            <Th>Version</Th>
            <Th>State</Th>
            <Th>Written</Th>
            <Th>Receipts</Th>
          </TableHead>
          <tbody>
            {versions.map((each) => (
              <Tr key={each.id} className={cn(each.id === asked.id && 'bg-subtle')}>
                <Td>
                  <Link
                    href={recordHref(each.id)}
                    prefetch={false}
                    aria-current={each.id === asked.id ? 'page' : undefined}
                    className="link mr-1 whitespace-nowrap"
                  >
                    Version {each.version}
                  </Link>{' '}
                  {each.id === record?.id && <Badge tone="info">Current</Badge>}
                  {each.voidedAt && <Badge>Void</Badge>}
                </Td>
                <Td>
                  <StateBadge state={each.state} />
                </Td>
                <Td className="text-ink-2">
                  {each.author.name}, <Time value={each.createdAt} />
                </Td>
                <Td>
                  <Receipts receipts={each.receipts} inForce={inForce} />
                </Td>
              </Tr>
            ))}
          </tbody>
        </Table>
      </Card>
    </div>
  );
}

function Receipts(props: { receipts: Version['receipts']; inForce?: string }): ReactNode {
  if (props.receipts.length === 0) return <span className="meta">None</span>;
  return props.receipts.map(({ id, signer, revokedAt }) => (
    <div key={id}>
      <Link href={receiptHref(id)} prefetch={false} className="link">
        {signer}
      </Link>{' '}
      <span className="meta">
        {revokedAt ? 'revoked' : id === props.inForce ? 'valid' : 'superseded'}
      </span>
    </div>
  ));
}
