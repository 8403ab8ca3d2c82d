'use client';

import type { ReactNode } from 'react';
import { NotificationsButton } from '@/components/notifications/notifications-button';
import { QueueWorkspace } from '@/components/ui/queue-workspace';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { HandOver } from '../moves/hand-over';
import { EscalationRow } from './escalation-row';
import { QueueSearch } from './queue-search';
import { useQueue } from './use-queue';

export function EscalationWorkspace({ children }: { children: ReactNode }): ReactNode {
  const { queue, list, counts } = useQueue();
  const any = useApiQuery('GET /overview').data?.escalations?.any ?? true;
  const view = queue.useView();
  const canWork = useCan('escalations.work');

  return (
    <QueueWorkspace
      title="Escalations"
      queue={queue}
      list={list}
      counts={{ ...counts, any }}
      hide={canWork ? undefined : 'mine'}
      action={canWork && <NotificationsButton />}
      tools={<QueueSearch />}
      heading={<HandOver hasButton={view === 'mine'} />}
      row={(escalation) => <EscalationRow escalation={escalation} />}
    >
      {children}
    </QueueWorkspace>
  );
}
