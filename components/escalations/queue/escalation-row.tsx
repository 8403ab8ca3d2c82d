'use client';

import { AlarmClock, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { customerName } from '@/components/case/customer-name';
import { formatDuration } from '@/components/ui/format-time';
import { QueueLine, QueueTitle } from '@/components/ui/queue-list';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { useNow } from '@/components/ui/use-now';
import { useMe } from '@/lib/client/me';
import { formatMoney } from '@/lib/core/money';
import { MINUTE } from '@/lib/core/time';
import { humanize } from '@/lib/core/words';
import type { EscalationInList } from '@/lib/escalations/schema';
import { rowTitle, triggerWording } from './wording';

interface Props {
  escalation: EscalationInList;
}

export function EscalationRow({ escalation }: Props): ReactNode {
  const { stakes, customer, trigger } = escalation;
  return (
    <>
      <QueueTitle end={stakes && formatMoney(stakes)}>{rowTitle(escalation)}</QueueTitle>
      <QueueLine end={customerName(customer) ?? escalation.case}>
        {triggerWording[trigger].label}
      </QueueLine>
      <QueueLine end={<Holder escalation={escalation} />}>
        <Waiting escalation={escalation} />
      </QueueLine>
    </>
  );
}

function Holder({ escalation: { holder } }: Props): ReactNode {
  const isMine = useMe().id === holder?.id;
  if (!holder) return 'Unclaimed';
  return (
    <State icon={User} tone={isMine ? 'info' : 'neutral'}>
      {isMine ? 'You' : holder.name.split(' ')[0]}
    </State>
  );
}

function Waiting({ escalation }: Props): ReactNode {
  const { status, createdAt, dueAt, finishedAt } = escalation;
  const now = useNow();
  if (finishedAt) {
    return (
      <>
        {humanize(status)} <Time value={finishedAt} />
      </>
    );
  }
  if (now === null) return null;

  const waited = Math.max(0, now - Date.parse(createdAt));
  const allowed = Date.parse(dueAt) - Date.parse(createdAt);
  if (waited <= allowed) {
    return `Waited ${Math.floor(waited / MINUTE)} of ${Math.round(allowed / MINUTE)} min`;
  }
  return (
    <State tone="danger" icon={AlarmClock}>
      Overdue · {formatDuration(waited)}
    </State>
  );
}
