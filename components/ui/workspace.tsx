import type { ReactNode } from 'react';
import { cn } from './cn';

interface WorkspaceProps {
  /** A Queue. */
  queue: ReactNode;
  /** A narrow screen has room for one pane: the detail if this is true, else the queue. */
  showDetail: boolean;
  /** A Detail, or an EmptyState while nothing is selected. */
  children: ReactNode;
}

export function Workspace({ queue, showDetail, children }: WorkspaceProps): ReactNode {
  return (
    <div className="flex min-h-0 min-w-0 flex-1">
      <div
        className={cn(
          'flex w-full flex-none lg:w-queue lg:border-r',
          showDetail && 'max-lg:hidden',
        )}
      >
        {queue}
      </div>
      <div className={cn('flex min-w-0 flex-1 flex-col', !showDetail && 'max-lg:hidden')}>
        {children}
      </div>
    </div>
  );
}
