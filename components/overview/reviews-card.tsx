'use client';

import { ScanText } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { useCan } from '@/lib/client/me';
import type { Overview } from '@/lib/desk/schema';
import { OldestWait } from './waiting';
import { WorkCard, WorkItem } from './work-card';

export function ReviewsCard({ counts }: { counts: NonNullable<Overview['reviews']> }): ReactNode {
  const { pending, risk, sample, opinion, dispute, oldestPendingAt } = counts;
  // Admins and auditors see the counts, but may not open the queues.
  const canReview = useCan('reviews.work');
  const linkTo = (href: string): string => (canReview ? href : '/accuracy');
  const detail = <OldestWait since={oldestPendingAt} none="No document is waiting" />;

  return (
    <WorkCard
      title="Reviews"
      icon={ScanText}
      href={linkTo('/reviews')}
      count={pending}
      noun="to review"
      detail={detail}
    >
      <ul>
        <WorkItem href={linkTo('/reviews?queue=risk')}>
          <QueueTitle end={risk.toLocaleString('en')}>Routed for risk</QueueTitle>
        </WorkItem>
        <WorkItem href={linkTo('/reviews?queue=sample')}>
          <QueueTitle end={sample.toLocaleString('en')}>Random samples</QueueTitle>
          <QueueLine>A document can be in both</QueueLine>
        </WorkItem>
        {opinion > 0 && (
          <WorkItem href="/reviews?queue=opinion">
            <QueueTitle end={opinion.toLocaleString('en')}>Second opinions</QueueTitle>
            <QueueLine>Reviewers have asked a QA lead</QueueLine>
          </WorkItem>
        )}
        {dispute > 0 && (
          <WorkItem href="/reviews?queue=dispute">
            <QueueTitle end={dispute.toLocaleString('en')}>Disagreements</QueueTitle>
            <QueueLine>Two reviewers differ on a sample</QueueLine>
          </WorkItem>
        )}
      </ul>
    </WorkCard>
  );
}
