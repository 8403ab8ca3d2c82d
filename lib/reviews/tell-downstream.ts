import type { z } from 'zod';
import type { document } from '@/lib/documents/schema';
import type { Transaction } from '@/lib/events/transact';
import { changedValues } from './changes';
import type { Standing } from './standing';

/** The event for a review that was submitted or rejected. */
export function tellOfReview(
  tx: Transaction,
  reviewId: string,
  { document: before }: Standing,
  data: z.input<typeof document>,
): void {
  const downstream = { subjectId: before.id, caseId: before.caseId ?? undefined };
  if (data.status === 'in_review')
    return tx.emit({ subjectId: reviewId, type: 'review.continued', data });
  if (data.status === 'rejected')
    return tx.emit({ ...downstream, type: 'document.rejected', data });
  if (before.status !== 'accepted')
    return tx.emit({ ...downstream, type: 'document.reviewed', data });

  // Downstream has had this sample's values since it was accepted, and hears only of a change.
  const accepted = data.fields.map((field) => ({ ...field, finalValue: field.value }));
  const changes = changedValues(accepted, data.fields);
  if (changes.length === 0 && data.finalType === data.documentType) {
    return tx.emit({ ...downstream, type: 'review.confirmed', data });
  }
  const reason = 'A person checked it after it was accepted.';
  tx.emit({ ...downstream, type: 'document.amended', data: { ...data, reason, changes } });
}
