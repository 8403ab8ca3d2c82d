import { parseAsString, useQueryStates, type UseQueryStatesReturn, type Values } from 'nuqs';
import { startOfDay } from '@/components/ui/format-time';

const parsers = {
  type: parseAsString,
  actor: parseAsString,
  case: parseAsString,
  from: parseAsString,
  to: parseAsString,
};

export type ActivityFilters = Values<typeof parsers>;

export function useActivityFilters(): UseQueryStatesReturn<typeof parsers> {
  return useQueryStates(parsers);
}

/** On screen both days are included; the API takes moments, and excludes the last. */
export function toActivityQuery(
  filters: ActivityFilters,
): Partial<Record<keyof ActivityFilters, string>> {
  return {
    type: filters.type || undefined,
    actor: filters.actor || undefined,
    case: filters.case?.trim() || undefined,
    from: filters.from ? startOfDay(filters.from) : undefined,
    to: filters.to ? startOfDay(filters.to, 1) : undefined,
  };
}
