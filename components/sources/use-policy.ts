import { useQuery } from '@tanstack/react-query';
import type { QueryLike } from '@/components/ui/query-state';
import { api } from '@/lib/client/api';
import { API_KEY } from '@/lib/client/use-api';
import type { Page } from '@/lib/core/paging';
import type { Policy } from './policy';

/** Every page of each list, since the forms choose among them and guard against a name in use. */
export function usePolicy(): QueryLike<Policy> {
  return useQuery({
    queryKey: [API_KEY, 'policy'],
    retry: 1,
    async queryFn({ signal }) {
      const [domains, sources, actions] = await Promise.all([
        readAll((cursor) => api('GET /domains', { query: { cursor } }, { signal })),
        readAll((cursor) => api('GET /sources', { query: { cursor } }, { signal })),
        readAll((cursor) => api('GET /actions', { query: { cursor } }, { signal })),
      ]);
      return { domains, sources, actions };
    },
  });
}

async function readAll<Item>(
  read: (cursor: string | undefined) => Promise<Page<Item>>,
  cursor?: string,
): Promise<Item[]> {
  const { items, nextCursor } = await read(cursor);
  return nextCursor ? [...items, ...(await readAll(read, nextCursor))] : items;
}
