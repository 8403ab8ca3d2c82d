'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { ErrorNote } from '@/components/ui/error-note';
import { Bar, Body, Page } from '@/components/ui/page';
import { Skeleton, SkeletonLines } from '@/components/ui/skeleton';
import type { Queue } from '@/lib/reviews/rules';
import { EmptyQueue } from './empty-queue';
import { QueueTabs } from './queue-tabs';
import { Split } from './split';
import { useNextReview } from './use-next-review';
import { useQueue } from './use-queue';
import { Workbench } from './workbench';

export function ReviewsScreen(): ReactNode {
  const queue = useQueue();
  const [pausedIn, setPausedIn] = useState<Queue | null>(null);

  if (!queue)
    return (
      <Frame queue={null}>
        <Loading />
      </Frame>
    );
  if (pausedIn !== queue) {
    return <NextInQueue key={queue} queue={queue} onPutBack={() => setPausedIn(queue)} />;
  }
  return (
    <Frame queue={queue}>
      <EmptyState
        title="The document is back in the queue"
        action={
          <Button variant="primary" shortcut="Enter" onClick={() => setPausedIn(null)}>
            Take the next one
          </Button>
        }
      >
        Nothing is reserved for you now.
      </EmptyState>
    </Frame>
  );
}

function NextInQueue({ queue, onPutBack }: { queue: Queue; onPutBack: () => void }): ReactNode {
  const { next, error, goOn } = useNextReview(queue);

  if (next?.review) {
    const { review } = next;
    return (
      <Workbench key={review.id} taken={review} queue={queue} onDone={goOn} onPutBack={onPutBack} />
    );
  }
  return (
    <Frame queue={queue}>
      {error && <ErrorNote error={error} onRetry={goOn} className="m-6" />}
      {!error && next && (
        <Body>
          <EmptyQueue queue={queue} leasedToOthers={next.leasedToOthers} />
        </Body>
      )}
      {!error && !next && <Loading />}
    </Frame>
  );
}

function Loading(): ReactNode {
  return (
    <Split page={<Skeleton className="m-9 h-full max-w-md bg-fill-strong" />}>
      <span role="status" className="sr-only">
        Loading
      </span>
      <SkeletonLines lines={8} className="p-6" />
    </Split>
  );
}

function Frame({ queue, children }: { queue: Queue | null; children: ReactNode }): ReactNode {
  return (
    <Page>
      <Bar>
        <QueueTabs queue={queue} titleAs="h1" />
      </Bar>
      {children}
    </Page>
  );
}
