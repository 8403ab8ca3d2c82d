'use client';

import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { alarmHref, nameSegment } from '@/components/drift/wording';
import { QueryState } from '@/components/ui/query-state';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { SkeletonLines } from '@/components/ui/skeleton';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { useApiQuery } from '@/lib/client/use-api';
import { WorkCard, WorkItem } from './work-card';

export function AlarmsCard({ open }: { open: number }): ReactNode {
  const alarms = useApiQuery('GET /drift/alarms', { query: { status: 'open', limit: 3 } });

  return (
    <WorkCard
      title="Drift alarms"
      icon={Siren}
      href="/accuracy/alarms"
      count={open}
      noun="open"
      detail={<State tone="danger">Wrong values have gone downstream</State>}
    >
      <QueryState
        query={alarms}
        skeleton={<SkeletonLines className="border-t p-4" />}
        noteClassName="m-2"
      >
        {({ items }) => (
          <ul>
            {items.map((alarm) => (
              <WorkItem key={alarm.id} href={alarmHref(alarm.id)}>
                <QueueTitle>{nameSegment(alarm)}</QueueTitle>
                <QueueLine end={<Time value={alarm.raisedAt} />}>
                  Recall its documents, or close it
                </QueueLine>
              </WorkItem>
            ))}
          </ul>
        )}
      </QueryState>
    </WorkCard>
  );
}
