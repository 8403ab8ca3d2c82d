import type { Refusal } from '@/lib/core/error';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';
import type { DocumentView } from '@/lib/documents/schema';

export const queues = ['risk', 'sample', 'opinion', 'dispute'] as const;
export type Queue = (typeof queues)[number];

/** Reviewers' questions, and the samples on which two of them disagree. */
export function isForLeads(queue: Queue): boolean {
  return queue === 'opinion' || queue === 'dispute';
}

export const LEASE = 5 * MINUTE;

/** From this long before its due date, a document goes ahead of the others in its risk group. */
export const DUE_SOON = 3 * DAY;

/** After this, downstream has most likely acted, and a change takes a reason. */
export const UNDO_WINDOW = HOUR;

interface State {
  status: 'pending' | 'submitted' | 'withdrawn';
  holder: { id: string; name: string } | null;
}

/**
 * Why this person cannot work on this review, or null. The server and the screen both ask.
 * A lease that has lapsed is still good until someone else takes the review.
 */
export function refusalOf({ status, holder }: State, personId: string): Refusal | null {
  if (status !== 'pending') {
    const reason = `This review has already been ${status}. Take the next one.`;
    return { code: 'wrong_state', reason };
  }
  if (!holder) {
    const reason = 'This review is not reserved for you. Take the next one from the queue.';
    return { code: 'wrong_state', reason };
  }
  if (holder.id !== personId) {
    const reason = `This review has passed to ${holder.name}. Take the next one.`;
    return { code: 'already_claimed', reason };
  }
  return null;
}

/** Why this person cannot amend this document, or null. */
export function refusalToAmend(
  { status, reviewedBy }: Pick<DocumentView, 'status' | 'reviewedBy'>,
  { id, isLead }: { id: string; isLead: boolean },
): Refusal | null {
  if (status === 'in_review') {
    return { code: 'wrong_state', reason: 'It is still in review. Take it from its queue.' };
  }
  if (status === 'validation') {
    return { code: 'wrong_state', reason: 'A validation document keeps the truth it came with.' };
  }
  if (isLead || reviewedBy?.id === id) return null;
  return { code: 'forbidden', reason: 'Only its last reviewer or a QA lead can amend it.' };
}
