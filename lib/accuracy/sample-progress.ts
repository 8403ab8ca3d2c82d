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

/** One type's progress on each route that has documents. */
export function strataOf({ labels, arrivals }: Evidence, skipped: Skipped[]): Stratum[] {
  return (['accepted', 'review'] as const).flatMap((route) => {
    const isOnRoute = (row: { accepted: boolean }): boolean =>
      row.accepted === (route === 'accepted');
    const documents = countDocuments(wholeDocuments(arrivals).filter(isOnRoute));
    if (documents === 0) return [];
    return { route, documents, ...progressOf(labels.filter(isOnRoute), skipped.filter(isOnRoute)) };
  });
}
