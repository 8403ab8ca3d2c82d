import { Temporal } from 'temporal-polyfill';
import { DAY, later, MINUTE } from '@/lib/core/time';
import { type Shift, spanOf, weekdays } from './words';

export interface Calendar {
  timeZone: string;
  /** Null for all hours. Otherwise at least one shift. */
  hours: Shift[] | null;
  /** Dates in the zone, on which no minute counts. */
  closedDays: string[];
}

type Span = [start: number, end: number];

/**
 * The moment at which so many business minutes have passed. A minute counts if the clock on the
 * team's wall then shows a business hour: one that clocks repeat counts twice, and one that they
 * skip not at all.
 */
export function addBusinessMinutes(start: Date, minutes: number, calendar: Calendar): Date {
  let left = minutes * MINUTE;
  if (!calendar.hours && calendar.closedDays.length === 0) return later(start, left);

  const spans = openSpans(start, calendar);
  for (;;) {
    const [from, to] = spans.next().value;
    if (to - from >= left) return new Date(from + left);
    left -= to - from;
  }
}

/** Every stretch of business time from `start` on, in order and without overlaps. */
function* openSpans(start: Date, calendar: Calendar): Generator<Span, never> {
  let counted = start.getTime();
  for (;;) {
    // Between two clock changes the wall clock is UTC plus a constant, and every day has 24 hours.
    const { offset, until } = offsetAt(counted, calendar.timeZone);
    for (let day = Math.floor((counted + offset) / DAY) * DAY; day - offset < until; day += DAY) {
      for (const [opens, closes] of spansOn(new Date(day), calendar)) {
        const from = Math.max(day + opens - offset, counted);
        const to = Math.min(day + closes - offset, until);
        if (from >= to) continue;
        yield [from, to];
        counted = to;
      }
    }
    counted = until;
  }
}

function offsetAt(time: number, timeZone: string): { offset: number; until: number } {
  const zoned = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone);
  return {
    offset: zoned.offsetNanoseconds / 1e6,
    until: zoned.getTimeZoneTransition('next')?.epochMilliseconds ?? Infinity,
  };
}

/** In milliseconds from midnight, by their start. The wall's date is the UTC date of `day`. */
function spansOn(day: Date, { hours, closedDays }: Calendar): Span[] {
  if (closedDays.includes(day.toISOString().slice(0, 10))) return [];
  if (!hours) return [[0, DAY]];

  const begunDaysAgo = (ago: number): Span[] =>
    hours
      .filter(({ days }) => days.some((name) => name === weekdays.at(day.getUTCDay() - 1 - ago)))
      .map(spanOf)
      .map(([from, to]) => [
        Math.max(from * MINUTE - ago * DAY, 0),
        Math.min(to * MINUTE - ago * DAY, DAY),
      ]);
  return [...begunDaysAgo(1), ...begunDaysAgo(0)].sort(([a], [b]) => a - b);
}
