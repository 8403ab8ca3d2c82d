import { Ban, Check, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import type { Subscription } from '@/lib/subscriptions/schema';

export function SubscriptionState({
  enabled,
  disabledReason,
  lastAttempt,
}: Subscription): ReactNode {
  if (!enabled)
    return (
      <State tone={disabledReason ? 'danger' : 'neutral'} icon={Ban}>
        Off
      </State>
    );
  if (!lastAttempt) return <State icon={CircleDashed}>Nothing sent yet</State>;
  return lastAttempt.delivered ? (
    <State tone="ok" icon={Check}>
      Delivering
    </State>
  ) : (
    <State tone="danger" icon={TriangleAlert}>
      Failing
    </State>
  );
}
