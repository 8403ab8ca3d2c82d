import {
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type UseQueryStatesReturn,
} from 'nuqs';
import { triggers } from '@/lib/escalations/words';
import { priorities } from '@/lib/teams/words';

/** Named as the API names them. */
const parsers = {
  q: parseAsString,
  trigger: parseAsStringLiteral(triggers),
  team: parseAsString,
  priority: parseAsStringLiteral(priorities),
  tag: parseAsString,
  overdue: parseAsStringLiteral(['true']),
  approval: parseAsStringLiteral(['second']),
};

export const filterNames = Object.keys(parsers);

export function useQueueFilters(): UseQueryStatesReturn<typeof parsers> {
  return useQueryStates(parsers);
}
