import { sum } from '@/lib/stats/sum';
import { type Evidence, type Labels, wholeDocuments } from './estimate';
import type { Skipped } from './query-skipped';
import type { SampleProgress, Stratum } from './schema';

export function countDocuments(rows: { documents: number }[]): number {
  return sum(rows, ({ documents }) => documents);
}

export function progressOf(labels: Labels[], skipped: Skipped[]): SampleProgress {
  const samples = wholeDocuments(labels);
  const count = (test: (each: Labels) => boolean): number => countDocuments(samples.filter(test));
  const judged = samples.filter((each) => each.reviewed && !each.disputed);
  return {
    drawn: countDocuments(samples),
    reviewed: count((each) => each.reviewed),
    counted: count((each) => each.counted),
    waiting: count((each) => !each.counted),
    overdue: count((each) => each.overdue),
    skipped: countDocuments(skipped),
    disputed: count((each) => each.disputed),
    unreadable: sum(judged, (each) => each.documents * each.unknown),
  };
}

export function stratumOf(
  route: Stratum['route'],
  { labels, arrivals }: Evidence,
  skipped: Skipped[],
): Stratum {
  const isOnRoute = (row: { accepted: boolean }): boolean =>
    row.accepted === (route === 'accepted');
  return {
    route,
    documents: countDocuments(wholeDocuments(arrivals).filter(isOnRoute)),
    ...progressOf(labels.filter(isOnRoute), skipped.filter(isOnRoute)),
  };
}

/** Those of one type that have documents. */
export function strataOf(evidence: Evidence, skipped: Skipped[]): Stratum[] {
  return (['accepted', 'review'] as const)
    .map((route) => stratumOf(route, evidence, skipped))
    .filter(({ documents }) => documents > 0);
}
