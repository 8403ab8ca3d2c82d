import {
  createSerializer,
  parseAsBoolean,
  parseAsIsoDateTime,
  parseAsNumberLiteral,
  parseAsString,
  parseAsStringLiteral,
  type Values,
} from 'nuqs';
import { bases, type ErrorKind, errorKinds } from '@/lib/accuracy/schema';

export const bins = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Named as the API names them. */
export const errorParsers = {
  basis: parseAsStringLiteral(bases).withDefault('production'),
  extractor: parseAsString,
  documentType: parseAsString,
  segment: parseAsString,
  kind: parseAsStringLiteral(errorKinds),
  bin: parseAsNumberLiteral(bins),
  accepted: parseAsBoolean,
  from: parseAsIsoDateTime,
  to: parseAsIsoDateTime,
};
export type ErrorFilters = Values<typeof errorParsers>;

const serialize = createSerializer(errorParsers);

export function errorsHref(filters: Partial<ErrorFilters>): string {
  return serialize('/accuracy/errors', filters);
}

export function nameBin(bin: number): string {
  if (bin === 0) return 'below 0.1';
  return bin === 9 ? '0.9 and above' : `0.${bin} to 0.${bin + 1}`;
}

export const kindMeanings: Record<ErrorKind, string> = {
  wrong: 'Read as another value',
  missed: 'On the document, but not read',
  invented: 'Read, but not on the document',
};
