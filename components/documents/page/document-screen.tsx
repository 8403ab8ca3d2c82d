'use client';

import { ArrowLeft } from 'lucide-react';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { AmendButton } from '@/components/reviews/amend-button';
import { ButtonLink } from '@/components/ui/button-link';
import { Detail } from '@/components/ui/detail';
import { KeyHint } from '@/components/ui/kbd';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton, SkeletonLines } from '@/components/ui/skeleton';
import { Split } from '@/components/viewer/split';
import { useApiQuery } from '@/lib/client/use-api';
import { DocumentSheet } from './document-sheet';

export function DocumentScreen({ id }: { id: string }): ReactNode {
  const [extractor] = useQueryState('extractor');
  const request = { params: { id }, query: { extractor: extractor ?? undefined } };
  const query = useApiQuery('GET /documents/{id}', request);
  const history = useApiQuery('GET /documents/{id}/history', request);

  const bar = (
    <>
      <ButtonLink href="/documents" variant="quiet" className="mr-auto -ml-2">
        <ArrowLeft /> All documents
      </ButtonLink>
      <span className="mr-2 max-lg:hidden">
        <KeyHint keys="J K">Field</KeyHint>
      </span>
      {query.data && <AmendButton document={query.data} />}
    </>
  );
  const skeleton = (
    <Split page={<Skeleton className="m-9 h-full max-w-md bg-fill-strong" />}>
      <SkeletonLines lines={8} className="p-6" />
    </Split>
  );

  return (
    <Detail bar={bar}>
      <QueryState query={query} skeleton={skeleton} noteClassName="m-4">
        {(document) => (
          <DocumentSheet
            key={JSON.stringify([document.id, document.extractor])}
            document={document}
            history={history}
          />
        )}
      </QueryState>
    </Detail>
  );
}
