'use client';

import { OctagonPause, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueryState } from '@/components/ui/query-state';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { SkeletonLines } from '@/components/ui/skeleton';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { useApiQuery } from '@/lib/client/use-api';
import type { Overview } from '@/lib/desk/schema';
import type { Hold } from '@/lib/holds/schema';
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
          {mine > 0 && (
            <State tone="info" icon={User}>
              {mine} with you
            </State>
          )}
          {oldestOpenedAt ? (
            <span>
              Oldest has waited <Time value={oldestOpenedAt} format="elapsed" />
            </span>
          ) : (
            'No action is held up'
          )}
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
              <HoldItem key={hold.id} hold={hold} />
            ))}
          </ul>
        )}
      </QueryState>
    </WorkCard>
  );
}

function HoldItem({ hold }: { hold: Hold }): ReactNode {
  const isDenied = hold.decision === 'deny';
  return (
    <WorkItem href={`/holds/${hold.id}`}>
      <QueueTitle>{hold.title}</QueueTitle>
      <QueueLine
        end={<State tone={isDenied ? 'danger' : 'warn'}>{isDenied ? 'Deny' : 'Unknown'}</State>}
      >
        <code>{hold.case}</code>
      </QueueLine>
      <QueueLine
        end={
          hold.mine ? (
            <State tone="info" icon={User}>
              You
            </State>
          ) : (
            hold.ownerName
          )
        }
      >
        Waited <Time value={hold.openedAt} format="elapsed" />
      </QueueLine>
    </WorkItem>
  );
}
