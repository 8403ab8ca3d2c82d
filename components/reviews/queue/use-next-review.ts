import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useReducer, useState } from 'react';
import { flushSync } from 'react-dom';
import { prefetchPage } from '@/components/viewer/page-queries';
import { api } from '@/lib/client/api';
import { API_KEY } from '@/lib/client/use-api';
import { SECOND } from '@/lib/core/time';
import type { Queue } from '@/lib/reviews/rules';
import type { NextReview, Review } from '@/lib/reviews/schema';
import { firstPageOf } from '../rows';

export interface ReviewQueue {
  name: Queue;
  next: NextReview | undefined;
  error: Error | null;
  /** The person has put a document back, and holds none. */
  isPaused: boolean;
  /** Shows the document that was set aside at once, and has the server confirm it. */
  goOn(): Promise<void>;
  /** Shows nothing until the server has said what is next. */
  askAgain(): void;
  takeSkipped(): void;
  pause(): void;
  reopen(review: Review): void;
}

/** Takes a queue's documents one after another. Asking twice is harmless: the lease is the same. */
export function useNextReview(queue: Queue, documentType: string | null): ReviewQueue {
  const client = useQueryClient();
  const [isPaused, setPaused] = useState(false);
  const [, redraw] = useReducer((times: number) => times + 1, 0);
  const queryKey = [API_KEY, 'POST /reviews/next', queue, documentType];
  const ask = (skipped?: true): Promise<NextReview> =>
    api('POST /reviews/next', { body: { queue, documentType, ahead: true, skipped } });

  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: () => ask(),
    // It follows the feed only while it has nothing, so that a document is never swapped.
    enabled: ({ state }) => !isPaused && !state.data?.review,
    // The feed does not tell when someone else's lease ends.
    refetchInterval: ({ state }) => (state.data?.leasedToOthers ? 10 * SECOND : false),
    gcTime: 0,
    retry: false,
    networkMode: 'always',
  });

  const ahead = data?.ahead;
  useEffect(() => {
    if (ahead) void prefetchPage(client, ahead.document, firstPageOf(ahead));
  }, [client, ahead]);

  function show(review: Review): void {
    void client.cancelQueries({ queryKey });
    client.setQueryData<NextReview>(queryKey, { review, leasedToOthers: 0 });
    // The cache tells its readers only after a timer, by when the old document is painted again.
    flushSync(redraw);
  }

  function askAgain(): void {
    setPaused(false);
    void client.resetQueries({ queryKey });
  }

  return {
    name: queue,
    next: data,
    error,
    isPaused,
    askAgain,
    async goOn() {
      // The mutation that calls this may have begun before the server named the one ahead.
      const ahead = client.getQueryData<NextReview>(queryKey)?.ahead;
      if (!ahead) return askAgain();
      show(ahead);
      // Where the server shares the browser's machine, a request would hold up the painting.
      await afterPaint();
      void refetch();
    },
    // The lease that this takes is the one that the next request finds.
    takeSkipped: () => void ask(true).then(askAgain, askAgain),
    pause: () => setPaused(true),
    reopen(review) {
      setPaused(false);
      show(review);
    },
  };
}

function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
