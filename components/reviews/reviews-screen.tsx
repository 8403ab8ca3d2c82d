'use client';

import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { ErrorNote } from '@/components/ui/error-note';
import { Bar, Body, Page } from '@/components/ui/page';
import type { Queue } from '@/lib/reviews/rules';
import { EmptyQueue } from './queue/empty-queue';
import { QueueBar } from './queue/queue-bar';
import { QueueTabs } from './queue/queue-tabs';
import { type ReviewQueue, useNextReview } from './queue/use-next-review';
import { useQueue } from './queue/use-queue';
import { SheetSkeleton } from './sheet';
import { Workbench } from './workbench';

export function ReviewsScreen(): ReactNode {
  const queue = useQueue();
  const [type] = useQueryState('type');
  if (queue) return <NextInQueue key={`${queue} ${type}`} name={queue} type={type || null} />;

  return (
    <Page>
      <Bar>
        <QueueTabs queue={null} titleAs="h1" />
      </Bar>
      <SheetSkeleton />
    </Page>
  );
}

function NextInQueue({ name, type }: { name: Queue; type: string | null }): ReactNode {
  const queue = useNextReview(name, type);
  const review = queue.next?.review;
  if (review && !queue.isPaused) return <Workbench taken={review} queue={queue} />;

  return (
    <Page>
      <Bar>
        <QueueBar queue={queue} titleAs="h1" />
      </Bar>
      <NoReview queue={queue} type={type} />
    </Page>
  );
}

function NoReview({ queue, type }: { queue: ReviewQueue; type: string | null }): ReactNode {
  const { name, next, error, askAgain } = queue;

  if (queue.isPaused) {
    const action = (
      <Button variant="primary" shortcut="Enter" onClick={askAgain}>
        Take the next one
      </Button>
    );
    return (
      <EmptyState title="The document is back in the queue" action={action}>
        Nothing is reserved for you now.
      </EmptyState>
    );
  }
  if (error) return <ErrorNote error={error} onRetry={askAgain} className="m-6" />;
  if (!next) return <SheetSkeleton />;
  return (
    <Body>
      <EmptyQueue queue={name} type={type} next={next} onTakeSkipped={queue.takeSkipped} />
    </Body>
  );
}
