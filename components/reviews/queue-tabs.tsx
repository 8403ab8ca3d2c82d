import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { BarTitle } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import { useApiQuery } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { type Queue, queues } from '@/lib/reviews/rules';

export function QueueTabs({
  queue,
  titleAs,
}: {
  queue: Queue | null;
  titleAs: 'h1' | 'h2';
}): ReactNode {
  const counts = useApiQuery('GET /overview').data?.reviews;
  const tabs = queues.map((each) => ({
    label: humanize(each),
    href: `/reviews?queue=${each}`,
    current: each === queue,
    count: counts?.[each],
  }));

  return (
    <>
      <BarTitle as={titleAs} className={cn('mr-4', titleAs === 'h2' && 'max-md:sr-only')}>
        Reviews
      </BarTitle>
      <Tabs label="Queue" tabs={tabs} />
    </>
  );
}
