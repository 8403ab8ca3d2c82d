'use client';

import { useParams, useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { BindShortcut } from '@/components/keyboard/use-shortcut';
import type { Paging } from './load-more';
import { type QueryLike, QueryState } from './query-state';
import { Queue, QueueSkeleton } from './queue';
import { QueueList } from './queue-list';
import type { QueueViews } from './queue-views';
import { useMayNavigate } from './use-may-navigate';
import { Workspace } from './workspace';

interface QueueWorkspaceProps<Name extends string, Item> {
  title: string;
  queue: QueueViews<Name>;
  /** The items of the current view. */
  list: QueryLike<Item[]> & Paging;
  /** For each tab, and whether anything has ever arrived. */
  counts: (Partial<Record<NoInfer<Name>, number>> & { any: boolean }) | null | undefined;
  /** A tab that means nothing to this person. */
  hide?: NoInfer<Name>;
  /** At the end of the title's line. */
  action?: ReactNode;
  /** Above the tabs. */
  tools?: ReactNode;
  /** Between the tabs and the list. */
  heading?: ReactNode;
  row: (item: Item) => ReactNode;
  /** The item whose `id` is in the route, or what stands in its place. */
  children: ReactNode;
}

export function QueueWorkspace<Name extends string, Item extends { id: string }>({
  title,
  queue,
  list,
  counts,
  hide,
  action,
  tools,
  heading,
  row,
  children,
}: QueueWorkspaceProps<Name, Item>): ReactNode {
  const { id } = useParams<{ id?: string }>();
  const router = useRouter();
  const view = queue.useView();
  const href = queue.useHref();
  const { order, empty } = queue.views[view];
  const mayNavigate = useMayNavigate();

  const tabs = queue.names
    .filter((name) => name !== hide)
    .map((name) => ({
      label: queue.views[name].label,
      keys: queue.views[name].keys,
      href: href(name),
      current: name === view,
      count: counts?.[name],
    }));

  const pane = (
    <Queue title={title} order={order} tabs={tabs} action={action} tools={tools}>
      {tabs.map((tab) => (
        <BindShortcut
          key={tab.label}
          keys={tab.keys}
          label={`Show the ${tab.label} tab`}
          group="Queue"
          onRun={() => mayNavigate() && router.push(tab.href)}
        />
      ))}
      {heading}
      <QueryState query={list} skeleton={<QueueSkeleton />} noteClassName="m-3">
        {(items) => (
          <QueueList
            items={items}
            selectedId={id}
            hrefOf={(item) => href(view, item.id)}
            paging={list}
            empty={<p className="p-4 text-ink-3">{empty}</p>}
          >
            {row}
          </QueueList>
        )}
      </QueryState>
    </Queue>
  );

  return (
    <>
      {/* An open item's question is the page's heading. */}
      {id === undefined && <h1 className="sr-only">Queue</h1>}
      <Workspace queue={pane} showDetail={id !== undefined || counts?.any === false}>
        {children}
      </Workspace>
    </>
  );
}
