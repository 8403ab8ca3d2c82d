'use client';

import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EscalationRow } from '@/components/escalations/queue/escalation-row';
import { ErrorNote } from '@/components/ui/error-note';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { limits } from '@/lib/core/limits';
import { unfinishedStatuses } from '@/lib/escalations/words';
import { WorkCard, WorkItem } from './work-card';

const SHOWN = 3;

/** A colleague holds these escalations, so nothing else would bring a supervisor to them. */
export function SecondApprovalsCard(): ReactNode {
  const { data, error, refetch } = useApiQuery(
    'GET /escalations',
    { query: { status: unfinishedStatuses.join(), approval: 'second', limit: limits.pageSize } },
    { enabled: useCan('escalations.work') },
  );
  if (!data) return <ErrorNote error={error} onRetry={refetch} className="w-full" />;
  if (data.items.length === 0) return null;

  return (
    <WorkCard
      title="Second approvals"
      icon={Users}
      href="/escalations?approval=second"
      count={data.items.length}
      noun="waiting"
      detail="The conversation stays with its holder"
    >
      <ul>
        {data.items.slice(0, SHOWN).map((escalation) => (
          <WorkItem key={escalation.id} href={`/escalations/${escalation.id}`}>
            <EscalationRow escalation={escalation} />
          </WorkItem>
        ))}
      </ul>
    </WorkCard>
  );
}
