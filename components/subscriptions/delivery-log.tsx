'use client';

import { Check, Clock, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import { SmallButton } from '@/components/case/small-button';
import { Button } from '@/components/ui/button';
import { PagedTable } from '@/components/ui/paged-table';
import { State } from '@/components/ui/state';
import { Td, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import { useCan } from '@/lib/client/me';
import { useApiList, useApiMutation } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import type { Delivery, Subscription } from '@/lib/subscriptions/schema';
import { asSentence, LOOK_EVERY } from './wording';

const looks = {
  pending: { label: 'Waiting', tone: 'warn', icon: Clock },
  delivered: { label: 'Delivered', tone: 'ok', icon: Check },
  failed: { label: 'Given up', tone: 'danger', icon: TriangleAlert },
} as const;

const tell = {
  onSuccess: ({ replayed }: { replayed: number }) =>
    announce(`Queued ${count(replayed, 'delivery', 'deliveries')} again.`),
  onError: (error: Error) => announce(error.message, 'danger'),
};

export function DeliveryLog({
  saved: { id, waiting, failed },
}: {
  saved: Subscription;
}): ReactNode {
  const query = useApiList(
    'GET /subscriptions/{id}/deliveries',
    { params: { id } },
    { refresh: LOOK_EVERY },
  );
  const replay = useApiMutation('POST /subscriptions/{id}/replay');
  const canManage = useCan('subscriptions.manage');

  const aside = waiting + failed > 0 && (
    <>
      {waiting.toLocaleString('en')} waiting, {failed.toLocaleString('en')} given up
      {canManage && (
        <Button
          shortcut="R"
          className="text-ink"
          pending={replay.isPending}
          onClick={() => replay.mutate({ params: { id } }, tell)}
        >
          Send these now
        </Button>
      )}
    </>
  );
  return (
    <PagedTable
      title="Deliveries"
      aside={aside}
      columns={['Event', 'Status', 'Last attempt', 'Queued', ...(canManage ? ['Again'] : [])]}
      query={query}
      empty="None in the last 30 days."
    >
      {(delivery) => <Row key={delivery.id} delivery={delivery} canReplay={canManage} />}
    </PagedTable>
  );
}

function Row({ delivery, canReplay }: { delivery: Delivery; canReplay: boolean }): ReactNode {
  const { id, event, to, status, attempts, lastResult, nextAttemptAt, createdAt } = delivery;
  const replay = useApiMutation('POST /deliveries/{id}/replay');
  const { label, ...look } = looks[status];

  return (
    <Tr>
      <Td className="min-w-48 wrap-anywhere">
        <code>{event.type}</code>{' '}
        {event.case && <CaseLink caseKey={event.case} className="text-ink-2" />}
        <div className="meta">{to ?? <code>{event.id}</code>}</div>
      </Td>
      <Td>
        <State {...look}>{label}</State>
      </Td>
      <Td>
        {lastResult ? asSentence(lastResult) : 'None has ended yet.'}
        <div className="meta">
          {count(attempts, 'attempt')}
          {nextAttemptAt && (
            <>
              , the next at <Time value={nextAttemptAt} format="dateTime" />
            </>
          )}
        </div>
      </Td>
      <Td className="whitespace-nowrap text-ink-2">
        <Time value={createdAt} />
      </Td>
      {canReplay && (
        <Td>
          <SmallButton
            className="-ml-1.5"
            aria-label={`Replay ${event.type}`}
            pending={replay.isPending}
            onClick={() => replay.mutate({ params: { id } }, tell)}
          >
            Replay
          </SmallButton>
        </Td>
      )}
    </Tr>
  );
}
