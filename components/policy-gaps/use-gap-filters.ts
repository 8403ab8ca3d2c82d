import {
  createSerializer,
  parseAsBoolean,
  parseAsString,
  useQueryStates,
  type UseQueryStatesReturn,
  type Values,
} from 'nuqs';

const parsers = {
  covered: parseAsBoolean.withDefault(false),
  tag: parseAsString,
  q: parseAsString.withDefault(''),
};

const serialize = createSerializer(parsers);

export function useGapFilters(): UseQueryStatesReturn<typeof parsers> {
  return useQueryStates(parsers);
}

export function gapsHref(filters: Values<typeof parsers>): string {
  return serialize('/policy-gaps', filters);
}
