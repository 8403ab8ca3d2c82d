import { formatDuration, timeFormats } from '@/components/ui/format-time';
import { DAY, HOUR, MINUTE } from '@/lib/core/time';

export interface WaitWording {
  stage: 'waiting' | 'due_soon' | 'overdue';
  text: string;
}

/** Beyond this, "12 of 975 min" says less than the time at which it is due. */
const LONGEST_IN_MINUTES = 2 * HOUR;

const weekday = new Intl.DateTimeFormat('en-GB', { weekday: 'short' });
const dayOfMonth = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });

/** "15:18", "Mon 09:15" or "4 Jan", in the zone of the browser. */
export function formatComing(time: number, now: number): string {
  const clock = timeFormats.clock.format(time);
  if (timeFormats.date.format(time) === timeFormats.date.format(now)) return clock;
  return time - now < 6 * DAY ? `${weekday.format(time)} ${clock}` : dayOfMonth.format(time);
}

/** In time as the customer feels it, whether or not the team was at work. */
export function describeWait(since: number, due: number, now: number): WaitWording {
  const waited = Math.max(0, now - since);
  const allowed = due - since;
  const inMinutes =
    Math.max(waited, allowed) <= LONGEST_IN_MINUTES &&
    `${Math.floor(waited / MINUTE)} of ${Math.round(allowed / MINUTE)} min`;

  if (now > due) {
    const late = `Overdue by ${formatDuration(now - due)}`;
    return { stage: 'overdue', text: inMinutes ? `Overdue · ${inMinutes}` : late };
  }
  if (due - now <= Math.min(allowed / 5, 15 * MINUTE)) {
    return { stage: 'due_soon', text: `Due soon · ${inMinutes || formatComing(due, now)}` };
  }
  const sofar = waited < MINUTE ? 'New' : formatDuration(waited);
  const long = `${sofar} · due ${formatComing(due, now)}`;
  return { stage: 'waiting', text: inMinutes ? `Waited ${inMinutes}` : long };
}
