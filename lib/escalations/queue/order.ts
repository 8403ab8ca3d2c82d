import { keyset, keysetByPriority, type PageQuery, type RankedKeyset } from '@/lib/core/paging';
import { isFinished, type Status } from '../words';

export function orderFor(
  statuses: Status[] | undefined,
  query: PageQuery,
): RankedKeyset<'finishedAt' | 'dueAt' | 'createdAt'> {
  if (statuses?.every(isFinished)) return keyset('finishedAt', 'desc', query);
  if (statuses && !statuses.some(isFinished)) return keysetByPriority('dueAt', query);
  return keyset('createdAt', 'desc', query);
}
