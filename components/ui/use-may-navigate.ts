import { useQueryClient } from '@tanstack/react-query';
import type { ApiError } from '@/lib/client/api-error';
import { API_KEY } from '@/lib/client/use-api';
import { announce } from './toast';

/**
 * To ask before a navigation. Next makes one wait for a server that cannot be reached, but ends it
 * on a proxy's error page. Every page reads the counts, so they tell whether the server is away.
 */
export function useMayNavigate(): () => boolean {
  const client = useQueryClient();
  return () => {
    const counts = client.getQueryState<unknown, ApiError>([API_KEY, 'GET /overview', {}]);
    if (counts?.error?.code !== 'unavailable') return true;
    announce('Nothing else can be opened until the server answers.', 'danger');
    return false;
  };
}
