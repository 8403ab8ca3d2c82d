'use client';

import { AlarmClock, ArrowUpFromLine, Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { EscalationRow } from '@/components/escalations/queue/escalation-row';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { State } from '@/components/ui/state';
import { useApiQuery } from '@/lib/client/use-api';
import type { Overview } from '@/lib/desk/schema';
import type { EscalationInList } from '@/lib/escalations/schema';
import { OldestWait, WithYou } from './waiting';
import { WorkCard, WorkItem } from './work-card';

const SHOWN = 3;

export function EscalationsCard({
  counts,
}: {
  counts: NonNullable<Overview['escalations']>;
}): ReactNode {
  const { unclaimed, claimedByMe, climbedToMe, overdue, oldestUnclaimedAt } = counts;
  const held = useApiQuery('GET /escalations', {
    query: { status: 'open,claimed', for: 'me', limit: SHOWN },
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
          {climbedToMe > 0 && (
            <State tone="info" icon={ArrowUpFromLine}>
              {climbedToMe} climbed to you
            </State>
          )}
          <WithYou count={claimedByMe} />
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
            {firstOf([...(held.data?.items ?? []), ...items]).map((escalation) => (
              <WorkItem key={escalation.id} href={`/escalations/${escalation.id}`}>
                <EscalationRow escalation={escalation} />
              </WorkItem>
            ))}
          </ul>
        )}
      </QueryState>
    </WorkCard>
  );
}

/** One that has climbed to this person and is unclaimed comes in both lists. */
function firstOf(escalations: EscalationInList[]): EscalationInList[] {
  return [...new Map(escalations.map((each) => [each.id, each])).values()].slice(0, SHOWN);
}
