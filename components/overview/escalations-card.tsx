'use client';

import { AlarmClock, Hand, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueryState } from '@/components/ui/query-state';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { SkeletonLines } from '@/components/ui/skeleton';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { useApiQuery } from '@/lib/client/use-api';
import { formatMoney } from '@/lib/core/money';
import { humanize } from '@/lib/core/words';
import type { Overview } from '@/lib/desk/schema';
import type { EscalationInList } from '@/lib/escalations/schema';
import { WorkCard, WorkItem } from './work-card';

const SHOWN = 4;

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
          {mine > 0 && (
            <State tone="info" icon={User}>
              {mine} with you
            </State>
          )}
          {oldestUnclaimedAt ? (
            <span>
              Oldest has waited <Time value={oldestUnclaimedAt} format="elapsed" />
            </span>
          ) : (
            'Nobody is waiting'
          )}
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
              <EscalationItem
                key={`${escalation.status} ${escalation.id}`}
                escalation={escalation}
              />
            ))}
          </ul>
        )}
      </QueryState>
    </WorkCard>
  );
}

function EscalationItem({ escalation }: { escalation: EscalationInList }): ReactNode {
  const { url, title, summary, trigger, stakes, holder, createdAt } = escalation;
  const { pathname, search } = new URL(url);

  return (
    <WorkItem href={pathname + search}>
      <QueueTitle end={stakes && formatMoney(stakes)}>
        {title ?? summary ?? humanize(trigger)}
      </QueueTitle>
      <QueueLine
        end={
          holder ? (
            <State tone="info" icon={User}>
              You
            </State>
          ) : (
            <Time value={createdAt} />
          )
        }
      >
        <code>{escalation.case}</code>
      </QueueLine>
    </WorkItem>
  );
}
