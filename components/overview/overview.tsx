'use client';

import type { ReactNode } from 'react';
import { OffersNote } from '@/components/thresholds/offers-note';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import type { Overview as Counts } from '@/lib/desk/schema';
import { AdminOnlyNote } from './admin-only-note';
import { AlarmsCard } from './alarms-card';
import { ConflictsCard } from './conflicts-card';
import { EscalationsCard } from './escalations-card';
import { FirstEscalation, FirstImport } from './first-step';
import { HoldsCard } from './holds-card';
import { OwnerCards } from './owner-cards';
import { RecentActivity } from './recent-activity';
import { ReviewsCard } from './reviews-card';
import { SecondApprovalsCard } from './second-approvals-card';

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
      </Body>
    </Page>
  );
}

function Work({ counts }: { counts: Counts }): ReactNode {
  const { alarms, escalations, reviews, holds, conflicts, offers } = counts;
  const isOwner = useCan('receipts.sign');
  return (
    <div className="flex flex-wrap gap-4 *:min-w-0">
      {alarms && alarms.open > 0 && <AlarmsCard open={alarms.open} />}
      {offers && <OffersNote waiting={offers} />}
      {escalations?.any && <EscalationsCard counts={escalations} />}
      <SecondApprovalsCard />
      {reviews?.any && <ReviewsCard counts={reviews} />}
      {holds && (holds.any || isOwner) && <HoldsCard counts={holds} />}
      {conflicts?.any && <ConflictsCard counts={conflicts} />}
      <OwnerCards counts={counts} />
      <div className="grid w-full grid-cols-[repeat(auto-fit,minmax(min(28rem,100%),1fr))] gap-4 empty:hidden">
        {escalations && !escalations.any && <FirstEscalation />}
        {reviews && !reviews.any && <FirstImport />}
      </div>
      <RecentActivity />
    </div>
  );
}
