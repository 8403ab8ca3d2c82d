import { User } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import type { Hold } from '@/lib/holds/schema';
import { holdLooks } from './results';

export function HoldRow({ hold }: { hold: Hold }): ReactNode {
  const { actions, closedAt, mine, owner, ownerName } = hold;
  const decision = !closedAt && <State {...holdLooks(hold)} icon={undefined} />;
  const who = mine ? 'You' : (ownerName?.split(' ')[0] ?? owner ?? 'Admins');

  return (
    <>
      <QueueTitle>{hold.title}</QueueTitle>
      <QueueLine end={decision}>
        {actions.length > 0 && (
          <>
            <code>{actions.join(', ')}</code> ·{' '}
          </>
        )}
        {hold.case}
      </QueueLine>
      <QueueLine
        end={
          <State icon={User} className="max-w-full">
            <span className="truncate">{who}</span>
          </State>
        }
      >
        {closedAt ? 'Closed ' : 'Waited '}
        <Time value={closedAt ?? hold.openedAt} format={closedAt ? 'relative' : 'elapsed'} />
      </QueueLine>
    </>
  );
}
