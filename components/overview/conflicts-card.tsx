'use client';

import { GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConflictRow } from '@/components/conflicts/conflict-row';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { useApiQuery } from '@/lib/client/use-api';
import type { Overview } from '@/lib/desk/schema';
import { OldestWait, WithYou } from './waiting';
import { WorkCard, WorkItem } from './work-card';

export function ConflictsCard({
  counts,
}: {
  counts: NonNullable<Overview['conflicts']>;
}): ReactNode {
  const { open, mine, oldestOpenedAt } = counts;
  const conflicts = useApiQuery('GET /conflicts', {
    query: { status: 'open', owner: mine > 0 ? 'me' : undefined, limit: 3 },
  });

  return (
    <WorkCard
      title="Conflicts"
      icon={GitCompareArrows}
      href="/conflicts"
      count={open}
      noun="open"
      detail={
        <>
          <WithYou count={mine} />
          <OldestWait since={oldestOpenedAt} none="Nothing waits for a ruling" />
        </>
      }
    >
      <QueryState
        query={conflicts}
        skeleton={<SkeletonLines className="border-t p-4" />}
        noteClassName="m-2"
      >
        {({ items }) => (
          <ul>
            {items.map((conflict) => (
              <WorkItem key={conflict.id} href={`/conflicts/${conflict.id}`}>
                <ConflictRow conflict={conflict} />
              </WorkItem>
            ))}
          </ul>
        )}
      </QueryState>
    </WorkCard>
  );
}
