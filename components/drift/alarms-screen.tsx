'use client';

import { Siren } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AccuracyFrame } from '@/components/accuracy/accuracy-frame';
import { NotificationsButton } from '@/components/notifications/notifications-button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useCan } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import type { AlarmInList } from '@/lib/drift/schema';
import { AlarmState } from './alarm-state';
import { alarmHref, nameSegment } from './wording';

export function AlarmsScreen(): ReactNode {
  const alarms = useApiList('GET /drift/alarms');
  const isLead = useCan('alarms.handle');

  return (
    <AccuracyFrame current="alarms" aside={isLead && <NotificationsButton group="Accuracy" />}>
      <QueryState query={alarms}>
        {(items) =>
          items.length > 0 ? (
            <Card>
              <AlarmTable alarms={items} />
              <LoadMore paging={alarms} />
            </Card>
          ) : (
            <EmptyState icon={Siren} title="No drift alarm so far">
              Each threshold is watched through the samples that it accepts. When too many are
              wrong, it is suspended and its alarm appears here.
            </EmptyState>
          )
        }
      </QueryState>
    </AccuracyFrame>
  );
}

function AlarmTable({ alarms }: { alarms: AlarmInList[] }): ReactNode {
  return (
    <Table label="Drift alarms" className="min-w-176">
      <TableHead>
        <Th className="min-w-44">Segment</Th>
        <Th>Extractor</Th>
        <Th>Raised</Th>
        <Th>Alarm</Th>
        <Th>Threshold</Th>
        <Th className="text-right">Recalled</Th>
        <Th>Closed by</Th>
      </TableHead>
      <tbody>
        {alarms.map((alarm) => (
          <Tr key={alarm.id} className="wrap-anywhere">
            <Td>
              <Link href={alarmHref(alarm.id)} prefetch={false} className="link">
                <code>{nameSegment(alarm)}</code>
              </Link>
            </Td>
            <Td>{alarm.extractor ?? 'Unnamed'}</Td>
            <Td className="whitespace-nowrap">
              <Time value={alarm.raisedAt} format="dateTime" />
            </Td>
            <Td>
              <AlarmState status={alarm.status} />
            </Td>
            <Td>
              {alarm.confidence}, {alarm.suspended ? 'suspended' : 'ended'}
            </Td>
            <Td className="text-right tabular-nums">{alarm.recalled.toLocaleString('en')}</Td>
            <Td className="w-1/3">
              {alarm.closing && `${alarm.closing.by.name}: ${alarm.closing.reason}`}
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
