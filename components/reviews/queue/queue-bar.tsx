import type { ReactNode } from 'react';
import { KeyHint } from '@/components/ui/kbd';
import { UndoButton } from '../moves/recent-work';
import { QueueTabs, type QueueTabsProps } from './queue-tabs';
import type { ReviewQueue } from './use-next-review';

interface QueueBarProps extends Pick<QueueTabsProps, 'titleAs'> {
  queue: ReviewQueue;
  status?: ReactNode;
  /** Further buttons. */
  children?: ReactNode;
}

export function QueueBar({ queue, titleAs, status, children }: QueueBarProps): ReactNode {
  return (
    <>
      <QueueTabs queue={queue.name} titleAs={titleAs} />
      <div className="ml-auto flex flex-wrap items-center md:gap-x-3">
        {status}
        {status && (
          <span className="flex max-[88rem]:hidden">
            <KeyHint keys="Enter">Correct and next</KeyHint>
          </span>
        )}
        <KeyHint keys="?">All keys</KeyHint>
        <UndoButton onUndone={queue.reopen} />
        {children}
      </div>
    </>
  );
}
