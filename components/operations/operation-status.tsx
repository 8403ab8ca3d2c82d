import { AlarmClock, Check, CircleAlert, Hourglass, Minus, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { StateProps } from '@/components/ui/state';
import type { OperationStatus as Status } from '@/lib/gate/operation-schema';

const looks: Record<Status | 'approved' | 'overdue', StateProps> = {
  approved: { children: 'Approved', tone: 'neutral', icon: UserCheck },
  authorized: { children: 'Authorised', tone: 'info', icon: Hourglass },
  overdue: { children: 'Unconfirmed', tone: 'warn', icon: AlarmClock },
  confirmed: { children: 'Confirmed', tone: 'ok', icon: Check },
  no_effect: { children: 'No effect', tone: 'neutral', icon: Minus },
  mismatch: { children: 'Mismatch', tone: 'danger', icon: CircleAlert },
  unauthorized: { children: 'Never authorised', tone: 'danger', icon: CircleAlert },
};

export function OperationStatus(props: {
  status: Status | 'approved';
  overdue?: boolean;
}): ReactNode {
  return <Badge {...looks[props.overdue ? 'overdue' : props.status]} />;
}
