'use client';

import { Download } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { KeyHint } from '@/components/ui/kbd';
import { LoadMore } from '@/components/ui/load-more';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { useDebounced } from '@/components/ui/use-debounced';
import { useApiList } from '@/lib/client/use-api';
import { DocumentsTabs } from '../documents-tabs';
import { DocumentTable } from './document-table';
import { ExportDialog } from './export-dialog';
import { FilterBar } from './filter-bar';
import { NoDocuments } from './no-documents';
import { toFilterQuery, useDocumentFilters } from './use-document-filters';

export function DocumentsScreen(): ReactNode {
  const [filters] = useDocumentFilters();
  const chosen = useMemo(() => toFilterQuery(filters), [filters]);
  const query = useDebounced(chosen);
  const documents = useApiList('GET /documents', { query }, { keepPrevious: true });
  const { data, error, hasNextPage, isFetching, isPlaceholderData } = documents;
  const [isExporting, setExporting] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  const isEmpty = data?.length === 0 && !hasNextPage;

  return (
    <Page>
      <Bar>
        <BarTitle className="mr-4">Documents</BarTitle>
        <DocumentsTabs />
        <span className="mr-2 ml-auto flex gap-4 max-lg:hidden">
          <KeyHint keys="/">Search</KeyHint>
          <KeyHint keys="J K">Move</KeyHint>
        </span>
        <Button
          icon={Download}
          shortcut="E"
          disabledReason={(error && !data && error.message) || (isEmpty && 'The list is empty.')}
          onClick={() => setExporting(true)}
          className="max-lg:ml-auto"
        >
          Export
        </Button>
      </Bar>
      <Body ref={body} className="gap-4 pt-4">
        <FilterBar onLeave={() => body.current?.focus()} />
        <QueryState query={documents} skeleton={<SkeletonLines lines={8} className="gap-8" />}>
          {(items) => (
            <Card
              aria-busy={isPlaceholderData || query !== chosen}
              className="aria-busy:cursor-progress"
            >
              {items.length > 0 ? (
                <DocumentTable
                  documents={items}
                  onEnd={() => hasNextPage && !isFetching && documents.fetchNextPage()}
                />
              ) : (
                <NoDocuments
                  isFiltered={Object.keys(query).length > 0}
                  isUnfinished={hasNextPage}
                />
              )}
              <LoadMore paging={documents} label={query.q && 'Search older documents'} />
            </Card>
          )}
        </QueryState>
      </Body>
      {isExporting && <ExportDialog filters={chosen} onClose={() => setExporting(false)} />}
    </Page>
  );
}
