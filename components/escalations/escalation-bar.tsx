'use client';

import { Check, CornerUpLeft, Hand, User } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import { useMe } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import type { Escalation, Resolution } from '@/lib/escalations/schema';
import { isFinished } from '@/lib/escalations/words';
import { FinishDialog } from './finish-dialog';
import { useRefusal } from './use-refusal';

interface Props {
  escalation: Escalation;
}

export function EscalationBar({ escalation }: Props): ReactNode {
  const [outcome, setOutcome] = useState<Resolution['outcome'] | null>(null);
  const finishRefusal = useRefusal(escalation)('finish');

  return (
    <>
      <StatusBadge escalation={escalation} />
      {!isFinished(escalation.status) && (
        <>
          <span className="meta max-xl:hidden">
            Due <Time value={escalation.dueAt} format="clock" />, <Time value={escalation.dueAt} />
          </span>
          <div className="ml-auto flex flex-wrap gap-2">
            <HoldButton escalation={escalation} />
            <Button
              shortcut="H"
              disabledReason={finishRefusal}
              onClick={() => setOutcome('handed_back')}
            >
              Hand back
            </Button>
            <Button
              shortcut="D"
              disabledReason={finishRefusal}
              onClick={() => setOutcome('resolved')}
            >
              Resolve
            </Button>
          </div>
        </>
      )}
      {outcome && (
        <FinishDialog escalation={escalation} outcome={outcome} onClose={() => setOutcome(null)} />
      )}
    </>
  );
}

function StatusBadge({ escalation: { status, holder } }: Props): ReactNode {
  const isMine = useMe().id === holder?.id;
  if (status === 'open') return <Badge icon={Hand}>Unclaimed</Badge>;
  if (status === 'claimed') {
    return (
      <Badge tone="info" icon={User}>
        Claimed by {isMine ? 'you' : holder?.name}
      </Badge>
    );
  }
  return (
    <Badge
      tone={status === 'resolved' ? 'ok' : 'neutral'}
      icon={status === 'resolved' ? Check : CornerUpLeft}
    >
      {humanize(status)}
    </Badge>
  );
}

/** One button claims and releases, so that the focus stays on it. */
function HoldButton({ escalation }: Props): ReactNode {
  const refusal = useRefusal(escalation);
  const claim = useApiMutation('POST /escalations/{id}/claim');
  const release = useApiMutation('POST /escalations/{id}/release');
  const isOpen = escalation.status === 'open';

  function move(): void {
    (isOpen ? claim : release).mutate(
      { params: { id: escalation.id } },
      { onError: (error) => announce(error.message, 'danger') },
    );
  }

  return (
    <Button
      variant={isOpen ? 'primary' : 'quiet'}
      shortcut={isOpen ? 'C' : 'U'}
      disabledReason={refusal(isOpen ? 'claim' : 'release')}
      pending={claim.isPending || release.isPending}
      onClick={move}
    >
      {isOpen ? 'Claim' : 'Release'}
    </Button>
  );
}
