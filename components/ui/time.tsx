'use client';

import type { ReactNode } from 'react';
import { formatDuration, formatRelative, timeFormats } from './format-time';
import { useNow } from './use-now';

/** "14 min ago", "14 min", "14:58", "2 Mar 2026", both of those, or to the second with the zone. */
type TimeFormat = 'relative' | 'elapsed' | keyof typeof timeFormats;

interface TimeProps {
  value: string | number | Date;
  format?: TimeFormat;
  className?: string;
}

function print(time: number, now: number, format: TimeFormat): string {
  if (format === 'relative') return formatRelative(time, now);
  if (format === 'elapsed') return formatDuration(now - time);
  return timeFormats[format].format(time);
}

/** A time in the person's zone, with the exact time behind it. */
export function Time({ value, format = 'relative', className }: TimeProps): ReactNode {
  const now = useNow();
  const date = new Date(value);
  if (Number.isNaN(date.getTime())) return <span className={className}>{String(value)}</span>;

  return (
    <time
      dateTime={date.toISOString()}
      title={now === null ? undefined : timeFormats.exact.format(date)}
      className={className}
    >
      {now !== null && print(date.getTime(), now, format)}
    </time>
  );
}
