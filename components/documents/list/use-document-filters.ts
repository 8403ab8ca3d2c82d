import { parseAsString, useQueryStates, type UseQueryStatesReturn, type Values } from 'nuqs';
import { startOfDay } from '@/components/ui/format-time';

/** Named as the API names them. */
const parsers = {
  q: parseAsString,
  documentType: parseAsString,
  status: parseAsString,
  extractor: parseAsString,
  case: parseAsString,
  reviewedBy: parseAsString,
  corrected: parseAsString,
  overdue: parseAsString,
  receivedFrom: parseAsString,
  receivedTo: parseAsString,
  reviewedFrom: parseAsString,
  reviewedTo: parseAsString,
  dueFrom: parseAsString,
  dueTo: parseAsString,
};

export type Filters = Values<typeof parsers>;
export type FilterName = keyof Filters;
export type FilterQuery = Partial<Record<Exclude<FilterName, 'overdue'>, string>>;

export function useDocumentFilters(): UseQueryStatesReturn<typeof parsers> {
  return useQueryStates(parsers);
}

/** On screen both days are included; the API takes moments, and excludes the last. */
export function toFilterQuery(filters: Filters): FilterQuery {
  const given = Object.entries(filters).flatMap(([name, text]) => {
    const value = text?.trim();
    if (!value) return [];
    if (name.endsWith('From')) return [[name, startOfDay(value)]];
    return [[name, name.endsWith('To') ? startOfDay(value, 1) : value]];
  });
  return Object.fromEntries(given);
}
