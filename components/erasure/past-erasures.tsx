'use client';

import type { ReactNode } from 'react';
import { EventList } from '@/components/activity/event-list';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { useApiList } from '@/lib/client/use-api';

export function PastErasures(): ReactNode {
  const events = useApiList('GET /activity', { query: { type: 'data', limit: 20 } });
  return (
    <section aria-label="History" className="mt-2">
      <Heading aside="It never names who was erased">History</Heading>
      <QueryState query={events}>
        {(items) => (
          <Card>
            {items.length > 0 ? (
              <EventList events={items} />
            ) : (
              <p className="px-3 py-2 text-ink-2">Nothing has been erased.</p>
            )}
            <LoadMore paging={events} />
          </Card>
        )}
      </QueryState>
    </section>
  );
}
