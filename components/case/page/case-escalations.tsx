'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { rowTitle, triggerWording } from '@/components/escalations/wording';
import { Badge } from '@/components/ui/badge';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useApiList } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { PagedTable } from '@/components/ui/paged-table';

export function CaseEscalations({ caseKey }: { caseKey: string }): ReactNode {
  const query = useApiList('GET /escalations', { query: { case: caseKey } });

  return (
    <PagedTable
      title="Escalations"
      columns={['Matter', 'Trigger', 'Status', 'Raised']}
      query={query}
    >
      {(escalation) => (
        <Tr key={escalation.id}>
          <Td className="font-medium wrap-anywhere">
            <Link href={`/escalations/${escalation.id}`} className="link">
              {rowTitle(escalation)}
            </Link>
          </Td>
          <Td>{triggerWording[escalation.trigger].label}</Td>
          <Td>
            <Badge tone={escalation.finishedAt ? 'neutral' : 'info'}>
              {humanize(escalation.status)}
            </Badge>{' '}
            <span className="meta">{escalation.holder?.name}</span>
          </Td>
          <Td className="whitespace-nowrap text-ink-2">
            <Time value={escalation.createdAt} />
          </Td>
        </Tr>
      )}
    </PagedTable>
  );
}
