import { OctagonPause, RotateCcw, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { bySource } from '@/components/evidence/source-aspects';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { count } from '@/lib/core/words';
import { sidesOf } from '@/lib/evidence/rules/sides';
import type { Conflict } from '@/lib/evidence/schema';
import { describeOutcome, printSides } from '@/lib/evidence/words';
import { wasWithdrawn } from './wording';

export function ConflictRow({ conflict }: { conflict: Conflict }): ReactNode {
  const { topic, claims, ruling, mine, waitsFor } = conflict;
  const name = ruling?.by ?? waitsFor[0]?.ownerName;
  const who = mine ? 'You' : (name?.split(' ')[0] ?? 'Supervisors');

  return (
    <>
      <QueueTitle>{topic}</QueueTitle>
      <QueueLine end={count(bySource(claims).length, 'claim')}>
        {ruling ? describeOutcome(conflict, ruling) : printSides(sidesOf(conflict))}
      </QueueLine>
      <QueueLine
        end={
          <State icon={User} className="max-w-full">
            <span className="truncate">{who}</span>
          </State>
        }
      >
        <Urgency conflict={conflict} />
      </QueueLine>
    </>
  );
}

function Urgency({ conflict }: { conflict: Conflict }): ReactNode {
  const { ruling, blocks, reopened, openedAt } = conflict;
  if (blocks.length > 0) {
    return (
      <State tone="warn" icon={OctagonPause}>
        Blocks {count(blocks.length, 'action')}
      </State>
    );
  }
  if (reopened) {
    return (
      <State tone="warn" icon={RotateCcw}>
        {wasWithdrawn(conflict) ? 'Ruling withdrawn' : 'Reopened: new evidence'}
      </State>
    );
  }
  return (
    <>
      {ruling ? 'Ruled' : 'Opened'} <Time value={ruling?.ruledAt ?? openedAt} />
    </>
  );
}
