'use client';

import { AlarmClock, Ban, Forward, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { useMe } from '@/lib/client/me';
import type { Hold } from '@/lib/holds/schema';
import { holdLooks, isWith } from './results';

interface Props {
  hold: Hold;
  isPassed?: boolean;
}

export function HoldRow({ hold, isPassed = false }: Props): ReactNode {
  const { closedAt, owner, ownerName } = hold;
  const { email } = useMe();
  const decision = !closedAt && <State {...holdLooks(hold)} icon={undefined} />;
  const who = isWith(hold, email) ? 'You' : (ownerName?.split(' ')[0] ?? owner ?? 'Admins');

  return (
    <>
      <QueueTitle>{hold.title}</QueueTitle>
      <QueueLine end={decision}>
        <Blocked hold={hold} />
        {hold.case}
      </QueueLine>
      <span className="meta line-clamp-2 wrap-anywhere">{hold.detail}</span>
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
      {!closedAt && (
        <span className="flex flex-wrap gap-x-2 **:leading-4 empty:hidden">
          <Course hold={hold} isPassed={isPassed} />
        </span>
      )}
    </>
  );
}

/** What the gate has turned away, or else what it would. */
function Blocked({ hold: { kind, refused, actions } }: { hold: Hold }): ReactNode {
  if (kind === 'manual') return 'All actions · ';
  const names = refused.length > 0 ? refused : actions;
  if (names.length === 0) return null;
  return (
    <>
      <code>{names.join(', ')}</code> ·{' '}
    </>
  );
}

function Course({ hold, isPassed }: Props): ReactNode {
  const { declined, overdue, climbedAt, refused } = hold;
  if (declined) {
    return (
      <State tone="danger" icon={Ban}>
        Refused by {declined.by.split(' ')[0]}
      </State>
    );
  }
  return (
    <>
      {overdue && (
        <State tone="danger" icon={AlarmClock}>
          Overdue
        </State>
      )}
      {climbedAt && <State icon={Forward}>Climbed to a deputy</State>}
      {isPassed && <State icon={Forward}>Passed on</State>}
      {refused.length > 0 && !overdue && <State tone="warn">An agent was stopped</State>}
    </>
  );
}
