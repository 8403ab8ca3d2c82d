import { useApiQuery } from '@/lib/client/use-api';
import { limits } from '@/lib/core/limits';
import type { Hold } from '@/lib/holds/schema';

export interface Passing {
  by: string;
  at: string;
  note: string | null;
}

/** A hold names only who has it now. Who passed it to them, and with what note, is in the log. */
export function usePassings(filter: {
  subject?: string;
  from?: string;
}): (hold: Hold) => Passing | null {
  const { data } = useApiQuery(
    'GET /activity',
    { query: { type: 'hold.passed', limit: limits.pageSize, ...filter } },
    { enabled: Boolean(filter.subject ?? filter.from), keepPrevious: true },
  );

  return ({ id, owner, climbedAt }) => {
    const latest = data?.items.find(({ subjectId }) => subjectId === id);
    if (!latest?.data || climbedAt || latest.data.owner !== owner) return null;
    const { note } = latest.data;
    return { by: latest.actor.name, at: latest.at, note: typeof note === 'string' ? note : null };
  };
}
