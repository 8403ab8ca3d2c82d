import { ScanText } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { Time } from '@/components/ui/time';
import type { Overview } from '@/lib/desk/schema';
import { WorkCard, WorkItem } from './work-card';

const queues = [
  { queue: 'risk', title: 'Risk', purpose: 'Held back until a person has checked them' },
  { queue: 'sample', title: 'Sample', purpose: 'Drawn at random to measure accuracy' },
] as const;

export function ReviewsCard({ counts }: { counts: NonNullable<Overview['reviews']> }): ReactNode {
  const { pending, oldestPendingAt } = counts;
  return (
    <WorkCard
      title="Reviews"
      icon={ScanText}
      href="/reviews"
      count={pending}
      noun="to check"
      detail={
        oldestPendingAt ? (
          <span>
            Oldest has waited <Time value={oldestPendingAt} format="elapsed" />
          </span>
        ) : (
          'No document is waiting'
        )
      }
    >
      <ul>
        {queues.map(({ queue, title, purpose }) => (
          <WorkItem key={queue} href={`/reviews?queue=${queue}`}>
            <QueueTitle end={counts[queue].toLocaleString('en')}>{title}</QueueTitle>
            <QueueLine>{purpose}</QueueLine>
          </WorkItem>
        ))}
      </ul>
    </WorkCard>
  );
}
