import { newId } from '@/lib/core/ids';
import type { Transaction } from '@/lib/events/transact';
import type { Arrival } from './plan-arrivals';

/** One event for the batch, and one for the final values of those that needed no review. */
export function announceArrivals(tx: Transaction, arrivals: Arrival[]): void {
  const [caseId, ...otherCases] = new Set(arrivals.map((arrival) => arrival.caseId));
  const batch = {
    subjectId: newId('batch'),
    caseId: caseId && otherCases.length === 0 ? caseId : undefined,
  };
  tx.emit({ ...batch, type: 'documents.received', data: { documents: arrivals.map(nameOf) } });

  // Even with none accepted: reviewers cannot read this event, but would see the gap that it
  // leaves in the sequence, and so learn the route of a sample that came alone.
  if (arrivals.every(({ sampling, standard }) => !sampling || standard.thresholds.size === 0))
    return;

  const documents = arrivals
    .filter(({ route }) => route === 'accepted')
    .map((arrival) => ({
      ...nameOf(arrival),
      fields: arrival.document.fields.map(({ name, value = null }) => ({
        name,
        finalValue: value,
        checked: false,
      })),
    }));
  tx.emit({ ...batch, type: 'documents.accepted', data: { documents } });
}

function nameOf({ document }: Arrival): {
  id: string;
  documentType: string;
  extractor: string | null;
} {
  return {
    id: document.id,
    documentType: document.documentType,
    extractor: document.extractor ?? null,
  };
}
