import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { followFeed } from './follow-feed';
import { oneAtATime } from './one-at-a-time';
import type { ReadRoute } from './routes';
import { API_KEY } from './use-api';

const COUNTS: ReadRoute = 'GET /overview';

/** Reads the screen again whenever the feed has news. Mount it once. */
export function useLiveUpdates(): void {
  const client = useQueryClient();

  useEffect(() => {
    const refreshScreen = oneAtATime(() => refresh(client));
    // Of a hidden tab only the title shows.
    const refreshCounts = (): void =>
      void client.invalidateQueries({ queryKey: [API_KEY, COUNTS] });

    let following = new AbortController();
    const follow = (): void => {
      following.abort();
      following = new AbortController();
      followFeed(document.hidden ? refreshCounts : refreshScreen, following.signal);
    };

    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      following.abort();
    };
  }, [client]);
}

async function refresh(client: QueryClient): Promise<void> {
  // A first read that is under way is joined and not restarted, though it may predate the news.
  const firstReads = client.getQueryCache().findAll({
    queryKey: [API_KEY],
    fetchStatus: 'fetching',
    predicate: ({ state }) => state.data === undefined,
  });
  await client.invalidateQueries({ queryKey: [API_KEY] });
  await client.invalidateQueries({
    predicate: (query) => firstReads.includes(query) && query.state.status === 'success',
  });
}
