import { CheckCheck, Lock, ScanText, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { FirstImport } from '@/components/overview/first-step';
import { Button } from '@/components/ui/button';
import { ButtonLink } from '@/components/ui/button-link';
import { EmptyState } from '@/components/ui/empty-state';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import type { Queue } from '@/lib/reviews/rules';
import type { NextReview } from '@/lib/reviews/schema';
import { queueHref, queueNames } from './use-queue';

const whatArrives: Record<Queue, string> = {
  risk: 'Documents that need a person arrive here, the most doubtful first.',
  sample: 'A random share of all documents arrives here, to measure accuracy.',
  opinion: 'Documents on which a reviewer asks a QA lead arrive here.',
  dispute: 'Samples on which two reviewers disagree arrive here.',
};

interface EmptyQueueProps {
  queue: Queue;
  type: string | null;
  next: NextReview;
  onTakeSkipped: () => void;
}

export function EmptyQueue({ queue, type, next, onTakeSkipped }: EmptyQueueProps): ReactNode {
  const { leasedToOthers, skipped } = next;
  const counts = useApiQuery('GET /overview').data?.reviews;
  const other = queue === 'risk' ? 'sample' : 'risk';
  const elsewhere = type ? (
    <ButtonLink href={queueHref(queue)}>Take any type</ButtonLink>
  ) : (
    counts &&
    counts[other] > leasedToOthers && (
      <ButtonLink href={queueHref(other)}>Go to the {other} queue</ButtonLink>
    )
  );

  if (skipped) {
    const action = (
      <Button shortcut="Enter" onClick={onTakeSkipped}>
        Take one after all
      </Button>
    );
    return (
      <EmptyState icon={SkipForward} title="You have skipped the rest" action={action}>
        This queue keeps {count(skipped, 'document')} that you skipped for other people.
      </EmptyState>
    );
  }
  if (leasedToOthers > 0) {
    return (
      <EmptyState icon={Lock} title="Others are reviewing the rest" action={elsewhere}>
        This queue has {count(leasedToOthers, 'document')} left, reserved for other people. One that
        is put back or left alone opens here by itself.
      </EmptyState>
    );
  }
  if (counts?.any === false) {
    return (
      <EmptyState
        icon={ScanText}
        title="No documents yet"
        action={<FirstImport className="max-w-2xl" />}
      >
        {whatArrives[queue]}
      </EmptyState>
    );
  }

  const title = `The ${queueNames[queue].toLowerCase()} queue ${type ? `has no ${type}` : 'is empty'}`;
  return (
    <EmptyState icon={CheckCheck} title={title} action={elsewhere}>
      {whatArrives[queue]} The next one opens by itself.
    </EmptyState>
  );
}
