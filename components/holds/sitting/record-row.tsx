import type { ReactNode } from 'react';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import type { ListedRecord } from '@/lib/records/tending-schema';
import { namePlace } from '@/lib/sources/words';

export function RecordRow({ record }: { record: ListedRecord }): ReactNode {
  const isBlocked = record.state === 'blocked';
  return (
    <>
      <QueueTitle>{namePlace(record.source, record.scope)}</QueueTitle>
      <QueueLine
        end={<State tone={isBlocked ? 'danger' : 'ok'}>{isBlocked ? 'Blocked' : 'Clear'}</State>}
      >
        Version {record.version} · {record.case}
      </QueueLine>
      <QueueLine end={record.hold && 'Has a hold'}>
        Arrived <Time value={record.createdAt} />
      </QueueLine>
    </>
  );
}
