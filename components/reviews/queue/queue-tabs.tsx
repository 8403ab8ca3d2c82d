import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Select } from '@/components/ui/input';
import { BarTitle } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import { useApiQuery } from '@/lib/client/use-api';
import { type Queue, queues } from '@/lib/reviews/rules';
import { useTypeNames } from '../use-type-names';
import { queueHref, queueNames } from './use-queue';

export interface QueueTabsProps {
  queue: Queue | null;
  titleAs: 'h1' | 'h2';
}

export function QueueTabs({ queue, titleAs }: QueueTabsProps): ReactNode {
  const [type, setType] = useQueryState('type');
  const counts = useApiQuery('GET /overview').data?.reviews;
  const known = useTypeNames();
  const types = [...new Set([...known, ...(type ? [type] : [])])];

  const tabs = queues
    .filter((each) => each !== 'opinion' || each === queue || counts?.opinion)
    .map((each) => ({
      label: queueNames[each],
      href: queueHref(each, type),
      current: each === queue,
      count: counts?.[each],
    }));

  return (
    <>
      <BarTitle as={titleAs} className={cn('mr-4', titleAs === 'h2' && 'max-md:sr-only')}>
        Reviews
      </BarTitle>
      <Tabs label="Queue" tabs={tabs} />
      {(type || types.length > 1) && (
        <Select
          aria-label="Type"
          value={type ?? ''}
          onChange={(event) => void setType(event.target.value || null)}
          className="h-7 w-auto max-w-32 border-transparent text-xs"
        >
          <option value="">All types</option>
          {types.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      )}
    </>
  );
}
