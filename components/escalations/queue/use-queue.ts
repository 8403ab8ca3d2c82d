import type { QueueViews } from '@/components/ui/queue-views';
import { useDebounced } from '@/components/ui/use-debounced';
import { useApiList, useApiQuery } from '@/lib/client/use-api';
import type { QueueCounts } from '@/lib/escalations/queue/schema';
import { escalationQueue } from '../views';
import { useQueueFilters } from './use-queue-filters';

interface Queue {
  queue: QueueViews<keyof QueueCounts>;
  list: ReturnType<typeof useApiList<'GET /escalations'>>;
  counts: QueueCounts | undefined;
}

/** The tab, filters and search in the address, and what they find. */
export function useQueue(): Queue {
  const view = escalationQueue.useView();
  const [chosen] = useQueueFilters();
  const filters = {
    q: useDebounced(chosen.q?.trim() || undefined),
    tag: useDebounced(chosen.tag?.trim() || undefined),
    trigger: chosen.trigger ?? undefined,
    team: chosen.team || undefined,
    priority: chosen.priority ?? undefined,
    overdue: chosen.overdue ?? undefined,
    approval: chosen.approval ?? undefined,
  };
  const isNarrowed = Object.values(filters).some(Boolean);

  const views = { ...escalationQueue.views } as Queue['queue']['views'];
  if (isNarrowed) views[view] = { ...views[view], empty: 'No escalation here matches.' };
  // A search covers every status, so the first tab widens to all of them.
  if (filters.q) views.active = { ...views.active, label: 'All', order: 'Newest first' };
  const inView = filters.q && view === 'active' ? {} : escalationQueue.views[view].query;

  const query = { ...inView, ...filters };
  const list = useApiList('GET /escalations', { query }, { keepPrevious: isNarrowed });
  const { data } = useApiQuery(
    'GET /escalations/counts',
    { query: filters },
    { keepPrevious: true },
  );
  const counts =
    data && filters.q ? { ...data, active: data.active + data.snoozed + data.finished } : data;

  return { queue: { ...escalationQueue, views }, list, counts };
}
