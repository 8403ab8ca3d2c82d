'use client';

import { AlarmClock, Clock, Moon, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { customerName } from '@/components/case/customer-name';
import { timeFormats } from '@/components/ui/format-time';
import { QueueLine, QueueTitle, QueueWrappingLine } from '@/components/ui/queue-list';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { useNow } from '@/components/ui/use-now';
import { useMe } from '@/lib/client/me';
import { formatMoney } from '@/lib/core/money';
import { count, humanize } from '@/lib/core/words';
import type { EscalationInList } from '@/lib/escalations/schema';
import { rowTitle, triggerWording } from '../wording';
import { describeWait, formatComing } from './describe-wait';
import { RowMarks } from './row-marks';

interface Props {
  escalation: EscalationInList;
}

const alarms = {
  due_soon: { tone: 'warn', icon: Clock },
  overdue: { tone: 'danger', icon: AlarmClock },
} as const;

export function EscalationRow({ escalation }: Props): ReactNode {
  const { stakes, customer, candidates, trigger, team } = escalation;
  const title = rowTitle(escalation);
  const who = candidates > 1 ? `${count(candidates, 'customer')} match` : customerName(customer);
  return (
    <>
      <QueueTitle end={stakes && formatMoney(stakes)}>{title}</QueueTitle>
      <QueueWrappingLine end={who ?? (title !== escalation.case && escalation.case)}>
        {triggerWording[trigger].label}
        {team && ` · ${team.name}`}
      </QueueWrappingLine>
      <QueueLine end={<Holder escalation={escalation} />}>
        <Waiting escalation={escalation} />
      </QueueLine>
      {!escalation.finishedAt && <RowMarks escalation={escalation} />}
    </>
  );
}

function Holder({ escalation: { holder, finishedAt } }: Props): ReactNode {
  const isMine = useMe().id === holder?.id;
  if (!holder) return !finishedAt && 'Unclaimed';
  return (
    <State icon={User} tone={isMine ? 'info' : 'neutral'}>
      {isMine ? 'You' : holder.name.split(' ')[0]}
    </State>
  );
}

function Waiting({ escalation }: Props): ReactNode {
  const { status, waitingSince, dueAt, snoozedUntil, finishedAt } = escalation;
  const now = useNow();
  if (finishedAt) {
    return (
      <>
        {humanize(status)} <Time value={finishedAt} />
      </>
    );
  }
  if (now === null) return null;
  if (status === 'snoozed' && snoozedUntil) {
    return <State icon={Moon}>Snoozed until {formatComing(Date.parse(snoozedUntil), now)}</State>;
  }

  const due = Date.parse(dueAt);
  const { stage, text } = describeWait(Date.parse(waitingSince), due, now);
  return (
    <span title={`Due ${timeFormats.exact.format(due)}`}>
      {stage === 'waiting' ? text : <State {...alarms[stage]}>{text}</State>}
    </span>
  );
}
