import {
  createSerializer,
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
  type UseQueryStatesReturn,
  type Values,
} from 'nuqs';
import { trendSteps } from '@/lib/accuracy/detail-schema';
import { bases } from '@/lib/accuracy/schema';

export const measures = ['accuracy', 'escape'] as const;
export type Measure = (typeof measures)[number];

const parsers = {
  basis: parseAsStringLiteral(bases).withDefault('production'),
  extractor: parseAsString,
  documentType: parseAsString,
  segment: parseAsString,
  measure: parseAsStringLiteral(measures).withDefault('accuracy'),
  every: parseAsStringLiteral(trendSteps).withDefault('week'),
};
type Address = Partial<Values<typeof parsers>>;

/** Every choice on the Accuracy page is in its address, so that a link shows what its sender saw. */
export function useAddress(): UseQueryStatesReturn<typeof parsers> {
  return useQueryStates(parsers);
}

const serialize = createSerializer(parsers);

export function accuracyHref(address: Address): string {
  return serialize('/accuracy', address);
}

export function reportHref(address: Address): string {
  return serialize('/accuracy/report', address);
}
