import { ChevronDown } from 'lucide-react';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { Menu, MenuChoice } from '@/components/ui/menu';
import { BarTitle } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import { useApiQuery } from '@/lib/client/use-api';
import { isForLeads, type Queue, queues } from '@/lib/reviews/rules';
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
    .filter((each) => !isForLeads(each) || each === queue || counts?.[each])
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
        <Menu
          trigger={
            <Button variant="quiet" className="text-xs">
              <span className="max-w-32 truncate">{type || 'All types'}</span>
              <ChevronDown />
            </Button>
          }
        >
          <MenuChoice
            label="Type"
            value={type ?? ''}
            options={[
              { value: '', label: 'All types' },
              ...types.map((name) => ({ value: name, label: name })),
            ]}
            onChange={(name) => void setType(name || null)}
          />
        </Menu>
      )}
    </>
  );
}
