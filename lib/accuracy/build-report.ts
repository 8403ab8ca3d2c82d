import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import type { Rate } from '@/lib/stats/interval';
import { estimate, type Evidence, type Labels, type Subject, weigh } from './estimate';
import type { AccuracyReport, Basis, SampleProgress, TypeReport } from './schema';

export type TypeEvidence = Subject & Evidence;

const nothing: Evidence = { labels: [], arrivals: [] };

/** Types and their fields come worst first. */
export function buildReport(
  basis: Basis,
  evidence: TypeEvidence[],
): Omit<AccuracyReport, 'extractors'> {
  const weighed = evidence.map((type) => ({ type, segments: weigh(type) }));
  const types = weighed.map(({ type, segments }) => reportType(basis, type, segments));

  const wholes = weighed.map(({ segments }) => segments.get(WHOLE_DOCUMENT) ?? nothing);
  const { accuracy: overall, escape } = estimate({
    labels: wholes.flatMap(({ labels }) => labels),
    arrivals: wholes.flatMap(({ arrivals }) => arrivals),
  });

  const [worst = null] = types
    .flatMap(({ documentType, fields }) =>
      fields.map(({ name, accuracy }) => ({ documentType, name, accuracy })),
    )
    .filter(({ accuracy }) => accuracy.estimate !== null)
    .sort(worstFirst);
  return { basis, overall, escape, worst, types: types.sort(worstFirst) };
}

function reportType(basis: Basis, type: TypeEvidence, segments: Map<string, Evidence>): TypeReport {
  const labels = type.labels.filter(({ segment }) => segment === WHOLE_DOCUMENT);
  const arrivals = type.arrivals.filter(({ segment }) => segment === WHOLE_DOCUMENT);
  return {
    documentType: type.documentType,
    extractor: type.extractor || null,
    documents: countDocuments(basis === 'production' ? arrivals : labels),
    ...estimate(segments.get(WHOLE_DOCUMENT) ?? nothing),
    samples: basis === 'production' ? progressOf(labels) : null,
    fields: [...segments]
      .filter(([name]) => name !== WHOLE_DOCUMENT)
      .map(([name, segment]) => ({ name, ...estimate(segment) }))
      .sort((one, other) => worstFirst(one, other) || one.name.localeCompare(other.name, 'en')),
  };
}

function progressOf(labels: Labels[]): SampleProgress {
  const reviewed = labels.filter((each) => each.reviewed);
  return {
    drawn: countDocuments(labels),
    reviewed: countDocuments(reviewed),
    counted: countDocuments(labels.filter((each) => each.counted)),
    waiting: countDocuments(labels.filter((each) => !each.counted)),
    overdue: countDocuments(labels.filter((each) => each.overdue)),
    unreadable: reviewed.reduce((sum, each) => sum + each.documents * each.unknown, 0),
  };
}

function countDocuments(rows: { documents: number }[]): number {
  return rows.reduce((sum, { documents }) => sum + documents, 0);
}

/** What has no estimate goes last. */
function worstFirst(
  { accuracy: one }: { accuracy: Rate },
  { accuracy: other }: { accuracy: Rate },
): number {
  return (one.estimate ?? 2) - (other.estimate ?? 2) || one.lower - other.lower;
}
