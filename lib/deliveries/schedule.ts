import { DAY, HOUR, MINUTE, SECOND } from '@/lib/core/time';

export const TIMEOUT = 15 * SECOND;

/** An attempt that has recorded nothing by now has died with its process. */
export const LEASE = TIMEOUT + 5 * SECOND;

const pauses = [
  5 * SECOND,
  30 * SECOND,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  DAY,
  DAY,
];

/** The wait after so many failed attempts, or null to give up. `jitter` lies in 0 to 1. */
export function pauseAfter(attempts: number, askedFor: number, jitter: number): number | null {
  const pause = pauses[attempts - 1];
  return pause === undefined ? null : Math.max(pause * (0.9 + jitter / 5), Math.min(askedFor, DAY));
}
