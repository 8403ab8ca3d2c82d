'use client';

import { OctagonPause } from 'lucide-react';
import type { ReactNode } from 'react';
import { HoldRow } from '@/components/holds/hold-row';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { useApiQuery } from '@/lib/client/use-api';
import type { Overview } from '@/lib/desk/schema';
import { OldestWait, WithYou } from './waiting';
import { WorkCard, WorkItem } from './work-card';

export function HoldsCard({ counts }: { counts: NonNullable<Overview['holds']> }): ReactNode {
  const { open, mine, oldestOpenedAt } = counts;
  const holds = useApiQuery('GET /holds', {
    query: { status: 'open', owner: mine > 0 ? 'me' : undefined, limit: 3 },
  });

  return (
    <WorkCard
      title="Holds"
      icon={OctagonPause}
      href="/holds"
      count={open}
      noun="open"
      detail={
        <>
          <WithYou count={mine} />
          <OldestWait since={oldestOpenedAt} none="No action is held up" />
        </>
      }
    >
      <QueryState
        query={holds}
        skeleton={<SkeletonLines className="border-t p-4" />}
        noteClassName="m-2"
      >
        {({ items }) => (
          <ul>
            {items.map((hold) => (
              <WorkItem key={hold.id} href={`/holds/${hold.id}`}>
                <HoldRow hold={hold} />
              </WorkItem>
            ))}
          </ul>
        )}
      </QueryState>
    </WorkCard>
  );
}
