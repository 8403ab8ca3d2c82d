export const weekdays = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
export type Weekday = (typeof weekdays)[number];

/** On each of its days, from one time of day to another. An end not after the start is next day's. */
export interface Shift {
  days: Weekday[];
  from: string;
  to: string;
}

const MINUTES_A_DAY = 24 * 60;

/** In minutes from the midnight before it starts, so a night shift ends past 1,440. */
export function spanOf({ from, to }: Pick<Shift, 'from' | 'to'>): [start: number, end: number] {
  const [start, end] = [minuteOfDay(from), minuteOfDay(to)];
  return [start, end > start ? end : end + MINUTES_A_DAY];
}

function minuteOfDay(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** From the least pressing to the most. */
export const priorities = ['low', 'normal', 'high', 'urgent'] as const;
export type Priority = (typeof priorities)[number];

const NORMAL = priorities.indexOf('normal');

/** As it is stored and sorted. Normal is zero. */
export function rankOf(priority: Priority): number {
  return priorities.indexOf(priority) - NORMAL;
}

export function priorityOf(rank: number): Priority {
  return priorities[rank + NORMAL] ?? 'normal';
}
