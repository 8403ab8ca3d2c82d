'use client';

import { useParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { QueryState } from '@/components/ui/query-state';
import { Queue, QueueSkeleton } from '@/components/ui/queue';
import { QueueList } from '@/components/ui/queue-list';
import { Workspace } from '@/components/ui/workspace';
import { useCan } from '@/lib/client/me';
import { useApiList, useApiQuery } from '@/lib/client/use-api';
import { HoldRow } from './hold-row';
import { holdsHref, useView, viewNames, views } from './views';

export function HoldWorkspace({ children }: { children: ReactNode }): ReactNode {
  const { id } = useParams<{ id?: string }>();
  const view = useView();
  const canOwn = useCan('holds.close');
  const counts = useApiQuery('GET /overview').data?.holds;
  const list = useApiList('GET /holds', { query: views[view].query });

  const tabs = viewNames
    .filter((name) => name !== 'mine' || canOwn)
    .map((name) => ({
      label: views[name].label,
      href: holdsHref(name),
      current: name === view,
      count: name === 'closed' ? undefined : counts?.[name],
    }));

  const queue = (
    <Queue title="Holds" order={views[view].order} tabs={tabs}>
      <QueryState query={list} skeleton={<QueueSkeleton />} noteClassName="m-3">
        {(items) => (
          <QueueList
            items={items}
            selectedId={id}
            hrefOf={(item) => holdsHref(view, item.id)}
            paging={list}
            empty={<p className="p-4 text-ink-3">{views[view].empty}</p>}
          >
            {(item) => <HoldRow hold={item} />}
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
