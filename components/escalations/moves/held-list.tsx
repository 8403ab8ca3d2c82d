'use client';

import { Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { customerName } from '@/components/case/customer-name';
import { Card } from '@/components/ui/card';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { SkeletonLines } from '@/components/ui/skeleton';
import { State } from '@/components/ui/state';
import { useApiList } from '@/lib/client/use-api';
import { unfinishedStatuses } from '@/lib/escalations/words';
import { rowTitle } from '../wording';

const query = { holder: 'me', status: unfinishedStatuses.join() } as const;

/** Not the same as the Mine tab, which leaves out what is snoozed and adds what has climbed. */
export function HeldList(): ReactNode {
  const list = useApiList('GET /escalations', { query });
  return (
    <QueryState query={list} skeleton={<SkeletonLines />}>
      {(items) => (
        <Card>
          <ul aria-label="What you hold" className="divide-y">
            {items.map((item) => (
              <li key={item.id} className="flex items-center gap-2 px-3 py-1.5">
                <span className="mr-auto truncate">{rowTitle(item)}</span>
                {item.status === 'snoozed' && <State icon={Moon}>Snoozed</State>}
                <span className="meta max-w-1/3 flex-none truncate">
                  {customerName(item.customer) ?? item.case}
                </span>
              </li>
            ))}
          </ul>
          <LoadMore paging={list} />
        </Card>
      )}
    </QueryState>
  );
}
