'use client';

import type { ReactNode } from 'react';
import { QueueWorkspace } from '@/components/ui/queue-workspace';
import { useCan } from '@/lib/client/me';
import { useApiList, useApiQuery } from '@/lib/client/use-api';
import { EscalationRow } from './escalation-row';
import { escalationQueue } from './views';

export function EscalationWorkspace({ children }: { children: ReactNode }): ReactNode {
  const { query } = escalationQueue.views[escalationQueue.useView()];
  const list = useApiList('GET /escalations', { query });
  const overview = useApiQuery('GET /overview');
  const canWork = useCan('escalations.work');

  return (
    <QueueWorkspace
      title="Escalations"
      queue={escalationQueue}
      list={list}
      counts={overview.data?.escalations}
      hide={canWork ? undefined : 'mine'}
      row={(escalation) => <EscalationRow escalation={escalation} />}
    >
      {children}
    </QueueWorkspace>
  );
}
