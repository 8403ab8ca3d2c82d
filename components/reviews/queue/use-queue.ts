import { parseAsStringLiteral, useQueryState } from 'nuqs';
import { useEffect } from 'react';
import { useApiQuery } from '@/lib/client/use-api';
import type { Overview } from '@/lib/desk/schema';
import { type Queue, queues } from '@/lib/reviews/rules';

export const queueNames: Record<Queue, string> = {
  risk: 'Risk',
  sample: 'Sample',
  opinion: 'Second opinion',
  dispute: 'Disagreements',
};

export function queueHref(queue: Queue, type: string | null = null): string {
  return `/reviews?${new URLSearchParams({ queue, ...(type && { type }) })}`;
}

/**
 * The queue in the address, or null while one is being chosen. The choice goes into the address,
 * so that neither new counts nor a reload change it under the reviewer.
 */
export function useQueue(): Queue | null {
  const [queue, setQueue] = useQueryState('queue', parseAsStringLiteral(queues));
  const { data, isPending } = useApiQuery('GET /overview');
  const opening = isPending ? null : openingQueue(data?.reviews);

  useEffect(() => {
    if (!queue && opening) void setQueue(opening);
  }, [queue, opening, setQueue]);

  return queue;
}

/** A sample counts at once only from its own queue, and a desk's first documents are all samples. */
function openingQueue(counts: Overview['reviews'] | undefined): Queue {
  if (!counts) return 'risk';
  const { any, pending, sample } = counts;
  if (!any || (pending > 0 && sample === pending)) return 'sample';
  return queues.find((queue) => counts[queue] > 0) ?? 'risk';
}
