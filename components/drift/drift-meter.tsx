'use client';

import { EyeOff, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Meter } from '@/components/ui/meter';
import { State } from '@/components/ui/state';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import { ALARM_AT } from '@/lib/stats/cusum';
import { alarmHref, printScoreOfLimit } from './wording';

/** How near a threshold is to an alarm, or the way to its alarm. All on a page share one read. */
export function DriftMeter({ thresholdId }: { thresholdId: string }): ReactNode {
  const { data, error } = useApiQuery('GET /drift');
  if (!data) return error && <span className="meta">Could not be read</span>;

  if (data.alarms.some(({ id }) => id === thresholdId)) {
    return (
      <Link href={alarmHref(thresholdId)}>
        <State tone="danger" icon={TriangleAlert} className="underline underline-offset-2">
          See the alarm
        </State>
      </Link>
    );
  }

  const watched = data.thresholds.find(({ id }) => id === thresholdId);
  if (!watched) return null;
  const { score, observations, overdue, unwatched } = watched;
  return (
    <span className="flex flex-col whitespace-nowrap">
      <span className="flex items-center gap-2 tabular-nums">
        <Meter value={score / ALARM_AT} label="Drift score" className="w-10" />
        {printScoreOfLimit(score)}
      </span>
      {unwatched ? (
        <State tone="warn" icon={EyeOff}>
          {count(overdue, 'sample')} overdue
        </State>
      ) : (
        <span className="meta">
          {observations > 0 ? `From ${count(observations, 'sample')}` : 'No sample yet'}
        </span>
      )}
    </span>
  );
}
