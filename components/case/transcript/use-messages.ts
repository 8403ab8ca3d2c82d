import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Message } from '@/lib/cases/schema';
import { api } from '@/lib/client/api';
import type { ApiError } from '@/lib/client/api-error';
import { API_KEY, retryOnce } from '@/lib/client/use-api';

/** A transcript only grows, so after the first read only its new messages are asked for. */
export function useMessages(key: string): UseQueryResult<Message[], ApiError> {
  return useQuery<Message[], ApiError>({
    queryKey: [API_KEY, 'transcript', key],
    async queryFn({ client, queryKey, signal }) {
      const known = client.getQueryData<Message[]>(queryKey) ?? [];
      const request = { params: { key }, query: { skip: known.length } };
      const { messages } = await api('GET /cases/{key}/transcript', request, { signal });
      return messages.length === 0 ? known : [...known, ...messages];
    },
    structuralSharing: false,
    retry: retryOnce,
  });
}
