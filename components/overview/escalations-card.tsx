'use client';

import { AlarmClock, Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { EscalationRow } from '@/components/escalations/escalation-row';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { State } from '@/components/ui/state';
import { useApiQuery } from '@/lib/client/use-api';
import type { Overview } from '@/lib/desk/schema';
import { OldestWait, WithYou } from './waiting';
import { WorkCard, WorkItem } from './work-card';

const SHOWN = 3;

export function EscalationsCard({
  counts,
}: {
  counts: NonNullable<Overview['escalations']>;
}): ReactNode {
  const { unclaimed, mine, overdue, oldestUnclaimedAt } = counts;
  const held = useApiQuery('GET /escalations', {
    query: { status: 'claimed', holder: 'me', limit: SHOWN },
  });
  const open = useApiQuery('GET /escalations', { query: { status: 'open', limit: SHOWN } });

  return (
    <WorkCard
      title="Escalations"
      icon={Hand}
      href="/escalations"
      count={unclaimed}
      noun="unclaimed"
      detail={
        <>
          {overdue > 0 && (
            <State tone="danger" icon={AlarmClock}>
              {overdue} overdue
            </State>
          )}
          <WithYou count={mine} />
          <OldestWait since={oldestUnclaimedAt} none="Nobody is waiting" />
        </>
      }
    >
      <QueryState
        query={open}
        skeleton={<SkeletonLines className="border-t p-4" />}
        noteClassName="m-2"
      >
        {({ items }) => (
          <ul>
            {[...(held.data?.items ?? []), ...items].slice(0, SHOWN).map((escalation) => (
              <WorkItem
                key={`${escalation.status} ${escalation.id}`}
                href={`/escalations/${escalation.id}`}
              >
                <EscalationRow escalation={escalation} />
              </WorkItem>
            ))}
          </ul>
        )}
      </QueryState>
    </WorkCard>
  );
}
