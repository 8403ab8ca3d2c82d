import { SECOND } from './time';

/** The milliseconds that a Retry-After header asks for, in seconds or as a date. 0 without one. */
export function readRetryAfter(header: string | null, now: Date): number {
  if (header === null) return 0;
  const wait = /^\s*\d+(\.\d+)?\s*$/.test(header)
    ? Number(header) * SECOND
    : Date.parse(header) - now.getTime();
  return wait > 0 ? wait : 0;
}
