import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { SECOND } from '@/lib/core/time';
import { api } from './api';
import { API_KEY } from './use-api';

const PAUSE_AFTER_CHANGE = SECOND / 2;
const PAUSE_AFTER_FAILURE = 3 * SECOND;

/** Reads the screen again whenever the feed has news. Mount it once. */
export function useLiveUpdates(): void {
  const client = useQueryClient();

  useEffect(() => {
    let following = new AbortController();
    // A browser opens six connections to a host, so hidden tabs must not each hold one.
    const followIfVisible = (): void => {
      following.abort();
      following = new AbortController();
      if (!document.hidden) void follow(client, following.signal);
    };

    followIfVisible();
    document.addEventListener('visibilitychange', followIfVisible);
    return () => {
      document.removeEventListener('visibilitychange', followIfVisible);
      following.abort();
    };
  }, [client]);
}

async function follow(client: QueryClient, signal: AbortSignal): Promise<void> {
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey: [API_KEY] });

  while (!signal.aborted) {
    try {
      // Taking the cursor before reading the screen leaves no gap between the two.
      let feed = await api('GET /events', { query: { after: 'latest' } }, { signal });
      await refresh();
      await pause(PAUSE_AFTER_CHANGE);

      do {
        const query = { after: feed.nextCursor, wait: 25, limit: 1 };
        feed = await api('GET /events', { query }, { signal });
      } while (feed.items.length === 0);
    } catch {
      if (signal.aborted) return;
      // Each pane shows its own failure, or that its data is getting old.
      await refresh();
      await pause(PAUSE_AFTER_FAILURE);
    }
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
