import { useQuery } from '@tanstack/react-query';
import { api } from '@/lib/client/api';
import { limits } from '@/lib/core/limits';
import { MINUTE } from '@/lib/core/time';

/** Types seldom appear, so unlike other reads this one does not follow each change. */
export function useTypeNames(): string[] {
  const { data } = useQuery({
    queryKey: ['type names'],
    queryFn: () => api('GET /document-types', { query: { limit: limits.pageSize } }),
    staleTime: MINUTE,
  });
  return data?.items.map(({ name }) => name) ?? [];
}
