import { useQuery, useQueryClient } from '@tanstack/react-query';
import { api } from '@/lib/client/api';
import type { ApiResponse } from '@/lib/client/routes';
import { API_KEY } from '@/lib/client/use-api';
import { SECOND } from '@/lib/core/time';
import type { Queue } from '@/lib/reviews/rules';

interface NextReview {
  next: ApiResponse<'POST /reviews/next'> | undefined;
  error: Error | null;
  goOn(): void;
}

/** Takes the queue's next document. Asking twice is harmless: the server returns the same lease. */
export function useNextReview(queue: Queue): NextReview {
  const client = useQueryClient();
  const queryKey = [API_KEY, 'POST /reviews/next', queue];
  const { data, error } = useQuery({
    queryKey,
    queryFn: () => api('POST /reviews/next', { body: { queue } }),
    // It follows the feed only while it has nothing, so that a document is never swapped.
    enabled: ({ state }) => !state.data?.review,
    // The feed does not tell when someone else's lease ends.
    refetchInterval: ({ state }) => (state.data?.leasedToOthers ? 10 * SECOND : false),
    gcTime: 0,
    retry: false,
    networkMode: 'always',
  });
  return { next: data, error, goOn: () => void client.resetQueries({ queryKey }) };
}
