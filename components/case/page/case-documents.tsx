'use client';

import type { ReactNode } from 'react';
import { DocumentLink } from '@/components/documents/document-link';
import { DocumentStatus } from '@/components/documents/document-status';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useApiList } from '@/lib/client/use-api';
import { PagedTable } from '@/components/ui/paged-table';

export function CaseDocuments({ caseKey }: { caseKey: string }): ReactNode {
  const query = useApiList('GET /cases/{key}/documents', { params: { key: caseKey } });

  return (
    <PagedTable
      title="Documents"
      columns={['Document', 'Type', 'Status', 'Received']}
      query={query}
    >
      {({ id, extractor, documentType, status, receivedAt }) => (
        <Tr key={JSON.stringify([id, extractor])}>
          <Td className="wrap-anywhere">
            <DocumentLink document={{ id, extractor }} /> <span className="meta">{extractor}</span>
          </Td>
          <Td className="wrap-anywhere">{documentType}</Td>
          <Td>
            <DocumentStatus status={status} />
          </Td>
          <Td className="whitespace-nowrap text-ink-2">
            <Time value={receivedAt} />
          </Td>
        </Tr>
      )}
    </PagedTable>
  );
}
