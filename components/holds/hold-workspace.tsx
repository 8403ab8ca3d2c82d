'use client';

import type { ReactNode } from 'react';
import { QueueWorkspace } from '@/components/ui/queue-workspace';
import { useCan } from '@/lib/client/me';
import { useApiList, useApiQuery } from '@/lib/client/use-api';
import { HoldRow } from './hold-row';
import { holdQueue } from './views';

export function HoldWorkspace({ children }: { children: ReactNode }): ReactNode {
  const { query } = holdQueue.views[holdQueue.useView()];
  const list = useApiList('GET /holds', { query });
  const overview = useApiQuery('GET /overview');
  const canWork = useCan('holds.close');

  return (
    <QueueWorkspace
      title="Holds"
      queue={holdQueue}
      list={list}
      counts={overview.data?.holds}
      hide={canWork ? undefined : 'mine'}
      row={(hold) => <HoldRow hold={hold} />}
    >
      {children}
    </QueueWorkspace>
  );
}
