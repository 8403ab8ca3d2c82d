import { DAY, later } from '@/lib/core/time';

export const WINDOW_DAYS = 90;
export const SAMPLE_DAYS = 7;

/** Sampling rates and production figures look at the arrivals after this. */
export function windowStart(now: Date): Date {
  return later(now, -WINDOW_DAYS * DAY);
}

/** A sample that arrived by this time has left the sample queue, and gets no turn. */
export function sampleCutoff(now: Date): Date {
  return later(now, -SAMPLE_DAYS * DAY);
}

export function utcDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}
