'use client';

import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { QueryState } from '@/components/ui/query-state';
import { Queue, QueueSkeleton } from '@/components/ui/queue';
import { QueueList } from '@/components/ui/queue-list';
import { Workspace } from '@/components/ui/workspace';
import { useCan } from '@/lib/client/me';
import { useApiList, useApiQuery } from '@/lib/client/use-api';
import { EscalationRow } from './escalation-row';
import { escalationsHref, useView, viewNames, views } from './views';

export function EscalationWorkspace({ children }: { children: ReactNode }): ReactNode {
  const { id } = useParams<{ id?: string }>();
  const view = useView();
  const canWork = useCan('escalations.work');
  const counts = useApiQuery('GET /overview').data?.escalations;
  const list = useApiList('GET /escalations', { query: views[view].query });

  const tabs = viewNames
    .filter((name) => name !== 'mine' || canWork)
    .map((name) => ({
      label: views[name].label,
      href: escalationsHref(name),
      current: name === view,
      count: name === 'finished' ? undefined : counts?.[name],
    }));

  const queue = (
    <Queue title="Escalations" order={views[view].order} tabs={tabs}>
      <QueryState query={list} skeleton={<QueueSkeleton />} noteClassName="m-3">
        {(items) => (
          <QueueList
            items={items}
            selectedId={id}
            hrefOf={(item) => escalationsHref(view, item.id)}
            paging={list}
            empty={<p className="p-4 text-ink-3">{views[view].empty}</p>}
          >
            {(item) => <EscalationRow escalation={item} />}
          </QueueList>
        )}
      </QueryState>
    </Queue>
  );

  return (
    <Workspace queue={queue} showDetail={id !== undefined || counts?.any === false}>
      {children}
    </Workspace>
  );
}
