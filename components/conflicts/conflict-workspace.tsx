'use client';

import type { ReactNode } from 'react';
import { QueueWorkspace } from '@/components/ui/queue-workspace';
import { useCan } from '@/lib/client/me';
import { useApiList, useApiQuery } from '@/lib/client/use-api';
import { ConflictRow } from './conflict-row';
import { conflictQueue } from './views';

export function ConflictWorkspace({ children }: { children: ReactNode }): ReactNode {
  const { query } = conflictQueue.views[conflictQueue.useView()];
  const list = useApiList('GET /conflicts', { query });
  const overview = useApiQuery('GET /overview');
  const canRule = useCan('conflicts.rule');

  return (
    <QueueWorkspace
      title="Conflicts"
      queue={conflictQueue}
      list={list}
      counts={overview.data?.conflicts}
      hide={canRule ? undefined : 'mine'}
      row={(conflict) => <ConflictRow conflict={conflict} />}
    >
      {children}
    </QueueWorkspace>
  );
}
