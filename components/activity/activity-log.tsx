'use client';

import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { useCan } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import { EventList } from './event-list';
import { ExportLog } from './export-log';
import { FilterBar } from './filter-bar';
import { toActivityQuery, useActivityFilters } from './use-activity-filters';

export function ActivityLog(): ReactNode {
  const [filters] = useActivityFilters();
  const mayExport = useCan('log.export');
  const events = useApiList(
    'GET /activity',
    { query: toActivityQuery(filters) },
    { keepPrevious: true },
  );

  const empty = Object.values(filters).some(Boolean) ? (
    <EmptyState icon={Activity} title="No event matches">
      Widen or clear the filters.
    </EmptyState>
  ) : (
    <EmptyState icon={Activity} title="Nothing has happened yet">
      Every change that your roles may see is recorded here, with who made it.
    </EmptyState>
  );

  return (
    <Page>
      <Bar>
        <BarTitle>Activity</BarTitle>
        <span className="meta ml-auto">Newest first · what your roles may see</span>
        {mayExport && <ExportLog filters={filters} />}
      </Bar>
      <Body className="gap-4 pt-4">
        <FilterBar />
        <QueryState query={events} skeleton={<SkeletonLines lines={8} className="gap-5" />}>
          {(items) => (
            <Card aria-busy={events.isPlaceholderData}>
              {items.length > 0 ? <EventList events={items} /> : empty}
              <LoadMore paging={events} />
            </Card>
          )}
        </QueryState>
      </Body>
    </Page>
  );
}
