'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import { Badge } from '@/components/ui/badge';
import { PagedTable } from '@/components/ui/paged-table';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useNow } from '@/components/ui/use-now';
import { useApiList } from '@/lib/client/use-api';
import type { ListedRecord, RecordsQuery } from '@/lib/records/tending-schema';
import { receiptHref, recordHref } from './links';
import { StateBadge } from './record-state';
import { Scope } from './scope';
import { SourceLink } from './source-link';

interface Props {
  title: string;
  filter: Pick<RecordsQuery, 'case' | 'source' | 'needs'>;
  empty?: string;
  /** A button for each row. */
  command?: (record: ListedRecord) => ReactNode;
}

/** The current records of one case, or of one source. */
export function RecordList({ title, filter, empty, command }: Props): ReactNode {
  const query = useApiList('GET /records', { query: filter });
  const now = useNow();
  const columns = [filter.case ? 'Source' : 'Case', 'Scope', 'Record', 'State', 'Verified'];

  return (
    <PagedTable
      title={title}
      columns={command ? [...columns, 'Next step'] : columns}
      query={query}
      empty={empty}
    >
      {(record) => (
        <Tr key={record.id} className="*:align-middle">
          <Td>
            {filter.case ? (
              <SourceLink source={record.source} />
            ) : (
              <CaseLink caseKey={record.case} />
            )}
          </Td>
          <Td>
            <Scope scope={record.scope} />
          </Td>
          <Td>
            <Link href={recordHref(record.id)} prefetch={false} className="link">
              Version {record.version}
            </Link>
          </Td>
          <Td>
            <StateBadge state={record.state} />{' '}
            {record.receipt && (
              <Link href={receiptHref(record.receipt)} prefetch={false} className="link">
                Signed
              </Link>
            )}
          </Td>
          <Td>
            <Time value={record.verifiedAt} />{' '}
            {now !== null && Date.parse(record.staleAt) < now && <Badge tone="warn">Stale</Badge>}
          </Td>
          {command && <Td>{command(record)}</Td>}
        </Tr>
      )}
    </PagedTable>
  );
}
