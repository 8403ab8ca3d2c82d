'use client';

import { AlarmClock, Check, CornerUpLeft, Hand, type LucideIcon, Undo2, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Time } from '@/components/ui/time';
import type { Tone } from '@/components/ui/tone';
import { useMe } from '@/lib/client/me';
import { humanize } from '@/lib/core/words';
import type { Escalation } from '@/lib/escalations/schema';
import type { Status } from '@/lib/escalations/words';
import { MoveButtons } from './moves/move-buttons';

const looks: Record<Status, { icon: LucideIcon; tone?: Tone }> = {
  open: { icon: Hand },
  claimed: { icon: User, tone: 'info' },
  snoozed: { icon: AlarmClock },
  resolved: { icon: Check, tone: 'ok' },
  handed_back: { icon: CornerUpLeft },
  withdrawn: { icon: Undo2 },
};

export function EscalationBar({ escalation }: { escalation: Escalation }): ReactNode {
  const { status, holder, dueAt } = escalation;
  const who = useMe().id === holder?.id ? 'you' : holder?.name;
  const words: Partial<Record<Status, string>> = {
    open: 'Unclaimed',
    claimed: `Claimed by ${who}`,
  };

  return (
    <>
      <Badge {...looks[status]}>
        <span className="max-w-44 truncate">{words[status] ?? humanize(status)}</span>
      </Badge>
      {(status === 'open' || status === 'claimed') && (
        <span className="meta max-md:hidden">
          Due <Time value={dueAt} />
        </span>
      )}
      <MoveButtons escalation={escalation} />
    </>
  );
}
