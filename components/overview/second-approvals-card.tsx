'use client';

import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EscalationRow } from '@/components/escalations/queue/escalation-row';
import { Card } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { LoadMore } from '@/components/ui/load-more';
import { useCan } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import { unfinishedStatuses } from '@/lib/escalations/words';
import { WorkItem } from './work-card';

/** A colleague holds these escalations, so nothing else would bring a supervisor to them. */
export function SecondApprovalsCard(): ReactNode {
  const list = useApiList(
    'GET /escalations',
    { query: { status: unfinishedStatuses.join(), approval: 'second', limit: 3 } },
    { enabled: useCan('escalations.work') },
  );
  if (!list.data) return <ErrorNote error={list.error} onRetry={list.refetch} className="w-full" />;
  if (list.data.length === 0) return null;

  return (
    <Card aria-label="Second approvals" className="flex-[1_1_20rem]">
      <div className="px-4 pt-3 pb-3.5">
        <h2 className="flex items-center gap-2">
          <Users className="text-ink-3" />
          Second approvals
        </h2>
        <p className="mt-2 text-ink-2">
          A colleague has approved, and it takes two. You can decide without taking over the
          conversation.
        </p>
      </div>
      <ul>
        {list.data.map((escalation) => (
          <WorkItem key={escalation.id} href={`/escalations/${escalation.id}`}>
            <EscalationRow escalation={escalation} />
          </WorkItem>
        ))}
      </ul>
      <LoadMore paging={list} />
    </Card>
  );
}
