'use client';

import type { ReactNode } from 'react';
import { NotificationsButton } from '@/components/notifications/notifications-button';
import { QueueWorkspace } from '@/components/ui/queue-workspace';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { HoldCaseButton } from './hold-case-button';
import { HoldRow } from './hold-row';
import { RecordRow } from './sitting/record-row';
import { usePassings } from './use-passings';
import { useQueueItems } from './use-queue-items';
import { holdQueue } from './views';

export function HoldWorkspace({ children }: { children: ReactNode }): ReactNode {
  const view = holdQueue.useView();
  const list = useQueueItems(view);
  const { holds, signatures } = useApiQuery('GET /overview').data ?? {};
  const passingOf = usePassings({ from: holds?.oldestOpenedAt ?? undefined });
  const shows = {
    open: true,
    mine: useCan('holds.close'),
    sign: useCan('receipts.sign'),
    closed: true,
  };
  const sign = signatures?.mine;

  return (
    <QueueWorkspace
      title="Holds"
      queue={{ ...holdQueue, names: holdQueue.names.filter((name) => shows[name]) }}
      list={list}
      counts={holds && { ...holds, sign, any: holds.any || Boolean(sign) }}
      action={
        <>
          <HoldCaseButton compact />
          {shows.mine && <NotificationsButton />}
        </>
      }
      row={(item) =>
        'digest' in item ? (
          <RecordRow record={item} />
        ) : (
          <HoldRow hold={item} isPassed={passingOf(item) !== null} />
        )
      }
    >
      {children}
    </QueueWorkspace>
  );
}
