import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ApiError } from '@/lib/client/api-error';
import { retryOnce } from '@/lib/client/use-api';

/**
 * An answer for which the server reads a whole transcript. Other answers are fetched again at every
 * event on the desk; this one only when its `basis` changes.
 */
export function useReading<Data>(
  subject: string,
  basis: (string | number)[] | undefined,
  read: (signal: AbortSignal) => Promise<Data>,
): UseQueryResult<Data, ApiError> {
  return useQuery<Data, ApiError>({
    queryKey: ['reading', subject, basis],
    queryFn: ({ signal }) => read(signal),
    enabled: basis !== undefined,
    staleTime: Infinity,
    placeholderData: (last, query) => (query?.queryKey[1] === subject ? last : undefined),
    retry: retryOnce,
  });
}
