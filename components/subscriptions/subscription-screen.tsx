'use client';

import { Ban } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Note } from '@/components/ui/note';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { Properties, Property } from '@/components/ui/properties';
import { QueryState } from '@/components/ui/query-state';
import { Time } from '@/components/ui/time';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import type { Subscription } from '@/lib/subscriptions/schema';
import { DeliveryLog } from './delivery-log';
import { SubscriptionState } from './standing';
import { SubscriptionCommands } from './subscription-commands';
import { asSentence, channelWords, LOOK_EVERY, whatItGets } from './wording';

export function SubscriptionScreen({ id }: { id: string }): ReactNode {
  const query = useApiQuery('GET /subscriptions/{id}', { params: { id } }, { refresh: LOOK_EVERY });
  const canManage = useCan('subscriptions.manage');
  const saved = query.data;

  return (
    <Page>
      <Bar>
        <Link href="/settings/subscriptions" className="link text-ink-2">
          Subscriptions
        </Link>
        <span className="meta">/</span>
        <BarTitle className="min-w-0 truncate">{saved?.name ?? 'Subscription'}</BarTitle>
        {saved && <SubscriptionState {...saved} />}
        <span className="flex-1" />
        {saved && canManage && <SubscriptionCommands saved={saved} />}
      </Bar>
      <Body>
        <QueryState query={query}>
          {(saved) => (
            <>
              <Summary {...saved} />
              <DeliveryLog saved={saved} />
            </>
          )}
        </QueryState>
      </Body>
    </Page>
  );
}

function Summary(saved: Subscription): ReactNode {
  const { channel, host, from, enabled, disabledReason, oldSecretUntil } = saved;
  return (
    <>
      {!enabled && (
        <Note tone="warn" icon={Ban}>
          <b>Turned off.</b> {disabledReason && asSentence(disabledReason)}{' '}
          {channel === 'webhook'
            ? 'Once it is on again, it gets what it has missed.'
            : 'What happens meanwhile is never sent.'}
        </Note>
      )}
      <Card>
        <Properties className="justify-start gap-x-10">
          <Property label="Channel">{channelWords[channel].label}</Property>
          <Property label="Host">
            <code>{host}</code>
          </Property>
          {from && <Property label="From">{from}</Property>}
          <Property label="Gets">{whatItGets(saved)}</Property>
          {oldSecretUntil && (
            <Property label="The old secret signs too, until">
              <Time value={oldSecretUntil} format="dateTime" />
            </Property>
          )}
        </Properties>
      </Card>
    </>
  );
}
