'use client';

import { AlarmClock, ArrowRightLeft, ChevronsUp, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { Undelivered } from '@/components/conversation/undelivered';
import { useNotes } from '@/components/conversation/use-notes';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import { useMe } from '@/lib/client/me';
import type { Escalation } from '@/lib/escalations/schema';
import { isFinished } from '@/lib/escalations/words';
import { Hindsight } from './hindsight';
import { Outcome } from './outcome';

interface Props {
  escalation: Escalation;
}

/** What someone must know before they read on: how the escalation came to stand as it does. */
export function Standing({ escalation }: Props): ReactNode {
  const { status, snoozedUntil, climbedTo, climbedAt } = escalation;
  if (isFinished(status)) {
    return (
      <div className="flex flex-col gap-1">
        <Outcome escalation={escalation} />
        <Hindsight escalation={escalation} />
      </div>
    );
  }

  return (
    <div className="flex flex-col gap-2 empty:hidden">
      <Undelivered caseKey={escalation.case} />
      <Bounce escalation={escalation} />
      <PassedOn escalation={escalation} />
      {snoozedUntil && (
        <Note icon={AlarmClock}>
          <b>
            Snoozed until <Time value={snoozedUntil} format="dateTime" />
          </b>
          , or until the customer writes.
        </Note>
      )}
      {climbedAt && climbedTo && !snoozedUntil && (
        <Note tone="warn" icon={ChevronsUp}>
          <b>Overdue.</b> It climbed to {climbedTo.name} <Time value={climbedAt} />.
        </Note>
      )}
    </div>
  );
}

function Bounce({ escalation: { bouncedFrom, bounces } }: Props): ReactNode {
  const me = useMe();
  if (!bouncedFrom) return null;
  const { holder, finishedAt, note } = bouncedFrom;

  return (
    <Note tone="warn" icon={Repeat} className="whitespace-pre-wrap">
      <b>This case has bounced back{bounces > 1 && ` ${bounces} times`}.</b>{' '}
      {holder?.id === me.id ? 'You' : holder?.name} handed it to the agent{' '}
      {finishedAt && <Time value={finishedAt} />}
      {note ? `, saying: “${note}”` : ', without instructions.'}
    </Note>
  );
}

/** The note with which it last changed hands. */
function PassedOn({ escalation }: Props): ReactNode {
  const me = useMe();
  const latest = useNotes(escalation.case).data?.find(({ kind }) => kind !== 'note');
  if (!latest || latest.createdAt < escalation.createdAt) return null;
  const { kind, author, text, createdAt } = latest;

  return (
    <Note role="status" tone="info" icon={ArrowRightLeft} className="whitespace-pre-wrap">
      <b>
        {author.id === me.id ? 'You' : author.name}{' '}
        {kind === 'transfer' ? 'passed this on' : 'took this over'} <Time value={createdAt} />:
      </b>{' '}
      {text}
    </Note>
  );
}
