import { DAY, HOUR, MINUTE } from '@/lib/core/time';

/** "12 min", "3 h" or "2 days", rounded down. */
export function formatDuration(milliseconds: number): string {
  if (milliseconds < MINUTE) return 'under 1 min';
  if (milliseconds < HOUR) return `${Math.floor(milliseconds / MINUTE)} min`;
  if (milliseconds < DAY) return `${Math.floor(milliseconds / HOUR)} h`;
  const days = Math.floor(milliseconds / DAY);
  return days === 1 ? '1 day' : `${days} days`;
}

/** "14 min ago" or "in 18 min". The minute either side is "just now", as clocks differ. */
export function formatRelative(time: number, now: number): string {
  const distance = Math.abs(now - time);
  if (distance < MINUTE) return 'just now';
  return time < now ? `${formatDuration(distance)} ago` : `in ${formatDuration(distance)}`;
}

const date = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const clock = { hour: '2-digit', minute: '2-digit' } as const;

/** Each formats in the zone of the browser. */
export const timeFormats = {
  clock: new Intl.DateTimeFormat('en-GB', clock),
  date: new Intl.DateTimeFormat('en-GB', date),
  dateTime: new Intl.DateTimeFormat('en-GB', { ...date, ...clock }),
  exact: new Intl.DateTimeFormat('en-GB', {
    ...date,
    ...clock,
    second: '2-digit',
    timeZoneName: 'short',
  }),
};

/** Midnight in the person's zone. What is no date is passed on, for the server to explain. */
export function startOfDay(day: string, daysLater = 0): string {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return Number.isNaN(date.getTime()) ? day : date.toISOString();
}

/** The zone that `timeFormats` use, such as "Europe/Berlin". */
export function readersZone(): string {
  return timeFormats.exact.resolvedOptions().timeZone;
}
