import type { Refusal } from '@/lib/core/error';
import { MINUTE } from '@/lib/core/time';

export const queues = ['risk', 'sample'] as const;
export type Queue = (typeof queues)[number];

export const LEASE = 5 * MINUTE;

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
