'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import { resultLooks } from '@/components/holds/results';
import type { GateFilter } from '@/components/operations/gate-filters';
import { decisionHref, OperationLink } from '@/components/operations/links';
import { PagedTable } from '@/components/ui/paged-table';
import { State } from '@/components/ui/state';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useApiList } from '@/lib/client/use-api';
import type { GateResult } from '@/lib/gate/schema';
import { callWords } from './wording';

interface Props {
  title: string;
  filter: GateFilter & { decision?: GateResult };
  aside?: string;
  empty?: string;
}

export function DecisionTable({ filter, ...table }: Props): ReactNode {
  const query = useApiList('GET /gate/decisions', { query: filter }, { keepPrevious: true });
  return (
    <PagedTable
      {...table}
      columns={['When', 'Answer', 'Call', 'Action', 'Case', 'Operation']}
      query={query}
    >
      {({ id, decidedAt, decision, call, action, operationId, ...rest }) => (
        <Tr key={id}>
          <Td>
            <Link href={decisionHref(id)} prefetch={false} className="link whitespace-nowrap">
              <Time value={decidedAt} format="dateTime" />
            </Link>
          </Td>
          <Td>
            <State {...resultLooks[decision]} />
          </Td>
          <Td className="text-ink-2">{callWords[call]}</Td>
          <Td className="min-w-36 wrap-anywhere">
            <code>{action}</code>
          </Td>
          <Td className="min-w-36 wrap-anywhere">
            <CaseLink caseKey={rest.case} />
          </Td>
          <Td>
            {operationId ? (
              <OperationLink operationId={operationId} />
            ) : (
              <span className="meta">None named</span>
            )}
          </Td>
        </Tr>
      )}
    </PagedTable>
  );
}
