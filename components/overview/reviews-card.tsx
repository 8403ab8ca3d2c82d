'use client';

import { ScanText } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueueTitle } from '@/components/ui/queue-list';
import { Time } from '@/components/ui/time';
import type { Overview } from '@/lib/desk/schema';
import { WorkCard, WorkItem } from './work-card';

export function ReviewsCard({ counts }: { counts: NonNullable<Overview['reviews']> }): ReactNode {
  const { pending, risk, sample, oldestPendingAt } = counts;
  const detail = oldestPendingAt ? (
    <span>
      Oldest has waited <Time value={oldestPendingAt} format="elapsed" />
    </span>
  ) : (
    'No document is waiting'
  );

  return (
    <WorkCard
      title="Reviews"
      icon={ScanText}
      href="/reviews"
      count={pending}
      noun="to review"
      detail={detail}
    >
      <ul>
        <WorkItem href="/reviews?queue=risk">
          <QueueTitle end={risk.toLocaleString('en')}>Routed for risk</QueueTitle>
        </WorkItem>
        <WorkItem href="/reviews?queue=sample">
          <QueueTitle end={sample.toLocaleString('en')}>
            Drawn as samples, at risk or not
          </QueueTitle>
        </WorkItem>
      </ul>
    </WorkCard>
  );
}
