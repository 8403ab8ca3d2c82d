import { noThresholds } from '@/lib/documents/thresholds/count-thresholds';
import type { ThresholdCounts } from '@/lib/documents/thresholds/schema';
import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import { complement, type Rate } from '@/lib/stats/interval';
import {
  estimate,
  type Evidence,
  noEvidence,
  pool,
  type Subject,
  weigh,
  wholeDocuments,
} from './estimate';
import type { Skipped } from './query-skipped';
import { countDocuments, progressOf, strataOf } from './sample-progress';
import type { AccuracyReport, Basis, TypeReport } from './schema';

export interface TypeEvidence extends Subject, Evidence {
  skipped?: Skipped[];
  thresholds?: ThresholdCounts;
  /** It is a validation set that certified one of the thresholds in force. */
  hasCertified?: boolean;
}

/** Types and their fields come worst first. */
export function buildReport(
  basis: Basis,
  evidence: TypeEvidence[],
): Omit<AccuracyReport, 'extractors' | 'leftOut' | 'window'> {
  const types = evidence.map((type) => reportType(basis, type)).sort(worstFirst);
  const wholes = evidence.map((type) => weigh(type).get(WHOLE_DOCUMENT) ?? noEvidence);
  const { accuracy: overall, ...figures } = estimate(pool(wholes));

  const segments = types.flatMap(({ documentType, fields }) =>
    fields.map((field) => ({ documentType, ...field })),
  );
  const worstType = worstOf(types, ({ accuracy }) => accuracy);
  const worst = worstOf(segments, ({ accuracy }) => accuracy);
  const worstEscape = worstOf(segments, ({ escape }) => complement(escape));
  return {
    basis,
    overall,
    ...figures,
    escapeIsOptimistic: types.some((type) => type.escapeIsOptimistic),
    worst,
    worstType,
    worstEscape,
    types,
  };
}

export function reportType(basis: Basis, type: TypeEvidence): TypeReport {
  const { labels, arrivals, skipped = [], hasCertified = false } = type;
  const isProduction = basis === 'production';
  const segments = weigh(type);
  return {
    documentType: type.documentType,
    extractor: type.extractor || null,
    documents: countDocuments(isProduction ? wholeDocuments(arrivals) : wholeDocuments(labels)),
    ...estimate(segments.get(WHOLE_DOCUMENT) ?? noEvidence),
    thresholds: type.thresholds ?? noThresholds,
    escapeIsOptimistic: hasCertified,
    samples: isProduction ? progressOf(labels, skipped) : null,
    strata: strataOf(type, skipped),
    fields: [...segments]
      .filter(([name]) => name !== WHOLE_DOCUMENT)
      .map(([name, segment]) => ({ name, ...estimate(segment) }))
      .sort((one, other) => worstFirst(one, other) || one.name.localeCompare(other.name, 'en')),
  };
}

/** The one with the lowest estimate, then the lowest lower bound. */
export function worstOf<Item>(items: Item[], rateOf: (item: Item) => Rate): Item | null {
  const measured = items.filter((item) => rateOf(item).estimate !== null);
  return measured.sort((one, other) => lowestFirst(rateOf(one), rateOf(other)))[0] ?? null;
}

function worstFirst(one: { accuracy: Rate }, other: { accuracy: Rate }): number {
  return lowestFirst(one.accuracy, other.accuracy);
}

/** What has no estimate goes last. */
function lowestFirst(one: Rate, other: Rate): number {
  return (one.estimate ?? 2) - (other.estimate ?? 2) || one.lower - other.lower;
}
