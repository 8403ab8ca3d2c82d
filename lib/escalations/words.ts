export { type Trigger, triggers } from '@/lib/core/triggers';

export const unfinishedStatuses = ['open', 'claimed', 'snoozed'] as const;
export const finishedStatuses = ['resolved', 'handed_back', 'withdrawn'] as const;
export const statuses = [...unfinishedStatuses, ...finishedStatuses] as const;
export type Status = (typeof statuses)[number];

export function isFinished(status: Status): boolean {
  return finishedStatuses.some((finished) => finished === status);
}

/** Whether a person has the conversation, so that the agent must stay silent. */
export function isHeld({ status, holderId }: { status: Status; holderId: string | null }): boolean {
  return holderId !== null && !isFinished(status);
}

/** The reason that is given for work which an erasure ends. */
export const ERASED = 'The case was erased.';
