'use client';

import type { ReactNode } from 'react';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { useApiQuery } from '@/lib/client/use-api';
import type { Overview as Counts } from '@/lib/desk/schema';
import { AdminOnlyNote } from './admin-only-note';
import { EscalationsCard } from './escalations-card';
import { FirstEscalation, FirstImport } from './first-step';
import { RecentActivity } from './recent-activity';

export function Overview(): ReactNode {
  const overview = useApiQuery('GET /overview');

  return (
    <Page>
      <Bar>
        <BarTitle>Overview</BarTitle>
        <span className="meta ml-auto">What needs you now</span>
      </Bar>
      <Body>
        <AdminOnlyNote />
        <QueryState query={overview} skeleton={<Skeleton className="h-72 rounded-lg" />}>
          {(counts) => <Work counts={counts} />}
        </QueryState>
        <RecentActivity />
      </Body>
    </Page>
  );
}

function Work({ counts: { escalations } }: { counts: Counts }): ReactNode {
  return (
    <>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(18rem,100%),1fr))] gap-4 empty:hidden">
        {escalations?.any && <EscalationsCard counts={escalations} />}
      </div>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(28rem,100%),1fr))] gap-4 empty:hidden">
        {escalations && !escalations.any && <FirstEscalation />}
        {escalations && !escalations.any && <FirstImport />}
      </div>
    </>
  );
}
