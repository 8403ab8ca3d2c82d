'use client';

import type { ReactNode } from 'react';
import { KeyHint } from './kbd';
import { Bar, BarTitle } from './page';
import { QueueTabs } from './queue-tabs';
import { SkeletonLines } from './skeleton';
import type { Tab } from './tabs';

interface QueueProps {
  title: string;
  /** How it is sorted, such as "Oldest first". */
  order?: ReactNode;
  action?: ReactNode;
  tools?: ReactNode;
  tabs?: readonly Tab[];
  /** A QueueList, usually inside a QueryState with a QueueSkeleton. */
  children: ReactNode;
}

const ITEMS_ID = 'queue-items';

/** The list and not its first row, which may be about to make way for what a search finds. */
export function focusQueueItems(): void {
  document.getElementById(ITEMS_ID)?.focus();
}

export function Queue({ title, order, action, tools, tabs, children }: QueueProps): ReactNode {
  return (
    <section aria-label={title} className="flex min-w-0 flex-1 flex-col">
      <Bar className="md:px-4">
        <BarTitle as="h2">{title}</BarTitle>
        <span className="meta ml-auto">{order}</span>
        {action}
      </Bar>
      {tools}
      {tabs && <QueueTabs label={`${title} by status`} tabs={tabs} />}
      <div
        id={ITEMS_ID}
        role="group"
        aria-label="Queue"
        tabIndex={-1}
        className="relative min-h-0 flex-1 overflow-auto -outline-offset-2"
      >
        {children}
      </div>
      <footer className="flex h-10 flex-none items-center justify-between px-4 max-md:hidden">
        <KeyHint keys="J K">Move</KeyHint>
        <KeyHint keys="?">All keys</KeyHint>
      </footer>
    </section>
  );
}

export function QueueSkeleton(): ReactNode {
  return Array.from({ length: 5 }, (_, index) => (
    <SkeletonLines key={index} className="gap-1.5 border-b px-4 py-3" />
  ));
}
