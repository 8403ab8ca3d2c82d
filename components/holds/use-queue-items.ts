import type { Paging } from '@/components/ui/load-more';
import type { QueryLike } from '@/components/ui/query-state';
import { useCan } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import type { Hold } from '@/lib/holds/schema';
import type { ListedRecord } from '@/lib/records/tending-schema';
import type { HoldQueueView } from './views';

type List<Item> = QueryLike<Item[]> & Paging;

export function useRecordsToSign(enabled = true): List<ListedRecord> {
  return useApiList('GET /records', { query: { needs: 'signature', owner: 'me' } }, { enabled });
}

export function useQueueItems(view: HoldQueueView): List<Hold | ListedRecord> {
  const hasOwn = useCan('holds.close');
  const signs = useCan('receipts.sign');
  const records = useRecordsToSign(view === 'sign' && signs);
  const own = useApiList(
    'GET /holds',
    { query: { status: 'open', owner: 'me' } },
    { enabled: view === 'mine' || (view === 'open' && hasOwn) },
  );
  const all = useApiList(
    'GET /holds',
    { query: { status: view === 'closed' ? 'closed' : 'open' } },
    { enabled: view === 'open' || view === 'closed' },
  );

  if (view === 'sign') return signs ? records : { ...records, data: [] };
  if (view === 'mine') return own;
  return view === 'open' && hasOwn ? ownFirst(own, all) : all;
}

/** The others follow only once all of one's own have loaded, so that a later page never jumps in. */
function ownFirst(own: List<Hold>, all: List<Hold>): List<Hold> {
  if (!own.data || own.hasNextPage) return own;

  const listed = new Set(own.data.map(({ id }) => id));
  const others = all.data?.filter(({ id, mine }) => !mine && !listed.has(id));
  return {
    ...all,
    data: others && [...own.data, ...others],
    error: own.error ?? all.error,
    refetch: () => Promise.all([own.refetch(), all.refetch()]),
  };
}
