'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { EventList } from '@/components/activity/event-list';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { useApiQuery } from '@/lib/client/use-api';

export function RecentActivity(): ReactNode {
  const events = useApiQuery('GET /activity', { query: { limit: 8 } });

  return (
    <Card aria-label="Recent activity" className="flex-[2_1_38rem]">
      <Heading
        className="mb-0 border-b px-4 py-3"
        aside={
          <Link href="/activity" className="link">
            Show all
          </Link>
        }
      >
        Recent activity
      </Heading>
      <QueryState query={events} skeleton={<SkeletonLines className="p-4" />} noteClassName="m-2">
        {({ items }) =>
          items.length > 0 ? (
            <EventList events={items} />
          ) : (
            <p className="px-4 py-3 text-ink-2">
              Every change that your roles may see will be recorded here.
            </p>
          )
        }
      </QueryState>
    </Card>
  );
}
