'use client';

import { AlarmClock, Ban, Check, Forward, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import type { Hold } from '@/lib/holds/schema';
import { blocksNothing } from './results';
import { usePassings } from './use-passings';

/** What has become of a hold since it opened. */
export function HoldNotes({ hold }: { hold: Hold }): ReactNode {
  const { closedAt, declined, climbedAt } = hold;
  const passing = usePassings({ subject: hold.id })(hold);
  const owner = hold.ownerName ?? hold.owner;

  if (closedAt) {
    return (
      <Note role="status" tone="ok" icon={Check}>
        <b>
          Closed by {hold.closedBy} <Time value={closedAt} />:
        </b>{' '}
        {hold.closeReason}
      </Note>
    );
  }
  return (
    <div className="flex flex-col gap-2 empty:hidden">
      {declined && (
        <Note role="status" tone="danger" icon={Ban}>
          <b>
            Refused by {declined.by} <Time value={declined.at} />:
          </b>{' '}
          <span className="whitespace-pre-wrap">{declined.reason}</span>
        </Note>
      )}
      {passing && (
        <Note role="status" icon={Forward}>
          <b>
            {passing.by} passed this to {owner} <Time value={passing.at} />
            {passing.note ? ':' : '.'}
          </b>{' '}
          <span className="whitespace-pre-wrap">{passing.note}</span>
        </Note>
      )}
      {climbedAt && !declined && (
        <Note tone="warn" icon={AlarmClock}>
          <b>
            Unanswered, so it climbed to {owner} <Time value={climbedAt} />.
          </b>{' '}
          Time never lifts a hold.
        </Note>
      )}
      {blocksNothing(hold) && (
        <Note tone="warn" icon={TriangleAlert}>
          <b>Blocks no action.</b> None requires <code>{hold.source}</code>. An admin can change
          that on the Sources page.
        </Note>
      )}
    </div>
  );
}
