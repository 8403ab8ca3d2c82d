'use client';

import { AlarmClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { useNow } from '@/components/ui/use-now';
import { DAY } from '@/lib/core/time';
import type { Status } from '@/lib/results/schema';

/** A due date presses only while the document waits for its review. */
export function Due({ dueAt, status }: { dueAt: string; status: Status }): ReactNode {
  const now = useNow();
  if (status !== 'in_review' || now === null) return <Time value={dueAt} format="date" />;

  const left = Date.parse(dueAt) - now;
  if (left > DAY) return <Time value={dueAt} />;
  return (
    <State tone={left < 0 ? 'danger' : 'warn'} icon={AlarmClock}>
      {left < 0 ? 'Overdue' : 'Due'}{' '}
      <Time value={dueAt} format={left < 0 ? 'elapsed' : 'relative'} />
    </State>
  );
}
