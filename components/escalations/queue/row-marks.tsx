'use client';

import {
  ArrowUpFromLine,
  ChevronDown,
  ChevronsUp,
  ChevronUp,
  MessageSquare,
  TriangleAlert,
  Undo2,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Time } from '@/components/ui/time';
import { useMe } from '@/lib/client/me';
import type { EscalationInList } from '@/lib/escalations/schema';

const priorityMarks = {
  urgent: { tone: 'danger', icon: ChevronsUp, children: 'Urgent' },
  high: { tone: 'warn', icon: ChevronUp, children: 'High priority' },
  low: { icon: ChevronDown, children: 'Low priority' },
} as const;

/** What sets a row apart. Most rows have none of it. */
export function RowMarks({ escalation }: { escalation: EscalationInList }): ReactNode {
  const { status, priority, bounces, climbedAt, climbedTo, proposals } = escalation;
  const { customerWroteAt, replyFailedAt } = escalation;
  const isToMe = useMe().id === climbedTo?.id;
  return (
    <span className="mt-0.5 flex flex-wrap gap-1 overflow-hidden empty:hidden">
      {customerWroteAt && (
        <Badge icon={MessageSquare} tone="info">
          <span>
            Customer wrote <Time value={customerWroteAt} />
          </span>
        </Badge>
      )}
      {replyFailedAt && (
        <Badge icon={TriangleAlert} tone="danger">
          Reply failed
        </Badge>
      )}
      {priority !== 'normal' && <Badge {...priorityMarks[priority]} />}
      {proposals.some((proposal) => proposal.awaitsSecondApproval) && (
        <Badge icon={Users} tone="warn">
          Needs a second approval
        </Badge>
      )}
      {bounces > 0 && <Badge icon={Undo2}>Bounced{bounces > 1 && ` ${bounces} times`}</Badge>}
      {climbedAt && status !== 'snoozed' && (
        <Badge icon={ArrowUpFromLine} tone={isToMe ? 'info' : 'neutral'}>
          Climbed to {isToMe ? 'you' : (climbedTo?.name.split(' ')[0] ?? 'everyone')}
        </Badge>
      )}
    </span>
  );
}
