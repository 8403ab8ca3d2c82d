import { CheckCheck, Lock, ScanText } from 'lucide-react';
import type { ReactNode } from 'react';
import { FirstImport } from '@/components/overview/first-step';
import { ButtonLink } from '@/components/ui/button-link';
import { EmptyState } from '@/components/ui/empty-state';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import type { Queue } from '@/lib/reviews/rules';

const whatArrives: Record<Queue, string> = {
  risk: 'Documents that need a person arrive here, the most doubtful first.',
  sample: 'A random share of all documents arrives here, to measure accuracy.',
};

interface EmptyQueueProps {
  queue: Queue;
  leasedToOthers: number;
}

export function EmptyQueue({ queue, leasedToOthers }: EmptyQueueProps): ReactNode {
  const counts = useApiQuery('GET /overview').data?.reviews;
  const other = queue === 'risk' ? 'sample' : 'risk';
  const toOther = counts && counts[other] > leasedToOthers && (
    <ButtonLink href={`/reviews?queue=${other}`}>Go to the {other} queue</ButtonLink>
  );

  if (leasedToOthers > 0) {
    return (
      <EmptyState icon={Lock} title="Others are reviewing the rest" action={toOther}>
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
  return (
    <EmptyState icon={CheckCheck} title={`The ${queue} queue is empty`} action={toOther}>
      {whatArrives[queue]} The next one opens by itself.
    </EmptyState>
  );
}
