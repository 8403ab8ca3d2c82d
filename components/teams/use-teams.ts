import { useApiQuery } from '@/lib/client/use-api';
import { MAX_TEAMS } from '@/lib/teams/schema';

export function useTeams(): ReturnType<typeof useApiQuery<'GET /teams'>> {
  return useApiQuery('GET /teams', { query: { limit: MAX_TEAMS } });
}
