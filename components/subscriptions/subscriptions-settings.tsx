'use client';

import { Webhook } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { SettingsFrame } from '@/components/settings/settings-frame';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { useApiList } from '@/lib/client/use-api';
import type { Subscription } from '@/lib/subscriptions/schema';
import { SubscriptionState } from './standing';
import { AddDialog } from './subscription-dialogs';
import { channelWords, LOOK_EVERY, whatItGets } from './wording';

export function SubscriptionsSettings(): ReactNode {
  const query = useApiList('GET /subscriptions', {}, { refresh: LOOK_EVERY });
  const [isAdding, setAdding] = useState(false);

  return (
    <SettingsFrame
      description="Webhooks tell your systems of events. Slack and email tell people of new, assigned and overdue work."
      addLabel="Add a subscription"
      onAdd={() => setAdding(true)}
    >
      <QueryState query={query}>
        {(items) => (
          <Card>
            {items.length === 0 ? (
              <EmptyState icon={Webhook} title="Nothing is sent anywhere">
                Add a webhook, a Slack address or a mail server. Each can be tested at once.
              </EmptyState>
            ) : (
              <Table label="Subscriptions">
                <TableHead>
                  <Th>Name</Th>
                  <Th className="max-md:hidden">Channel</Th>
                  <Th className="max-md:hidden">Gets</Th>
                  <Th>Status</Th>
                  <Th className="text-right">Undelivered</Th>
                </TableHead>
                <tbody>
                  {items.map((item) => (
                    <Row key={item.id} {...item} />
                  ))}
                </tbody>
              </Table>
            )}
            <LoadMore paging={query} />
          </Card>
        )}
      </QueryState>
      {isAdding && <AddDialog onClose={() => setAdding(false)} />}
    </SettingsFrame>
  );
}

function Row(subscription: Subscription): ReactNode {
  const { id, name, host, channel, waiting, failed } = subscription;
  return (
    <Tr className="*:py-2 *:align-middle">
      <Td className="wrap-anywhere">
        <Link href={`/settings/subscriptions/${id}`} className="link font-medium">
          {name}
        </Link>
        <div className="meta">
          <code>{host}</code>
        </div>
      </Td>
      <Td className="max-md:hidden">{channelWords[channel].label}</Td>
      <Td className="text-ink-2 max-md:hidden">{whatItGets(subscription)}</Td>
      <Td>
        <SubscriptionState {...subscription} />
      </Td>
      <Td className="text-right tabular-nums">{(waiting + failed).toLocaleString('en')}</Td>
    </Tr>
  );
}
