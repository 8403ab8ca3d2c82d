'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { useCan } from '@/lib/client/me';
import type { HoldInDetail } from '@/lib/gate/hold-schema';
import { whyNotAnswer, whyNotDecline } from '@/lib/holds/moves';
import { DeclineDialog } from './decline-dialog';
import { PassDialog } from './pass-dialog';

interface Props {
  hold: HoldInDetail;
  /** Of the record, as the person has seen it. */
  version?: number;
}

/** What someone who answers for a hold can do instead of lifting it. */
export function HoldMoves({ hold, version }: Props): ReactNode {
  const [move, setMove] = useState<'decline' | 'pass' | null>(null);
  const answers = useCan('holds.answer');
  if (!answers || !hold.domain || whyNotAnswer(hold)) return null;
  const close = (): void => setMove(null);

  return (
    <>
      {!whyNotDecline(hold) && (
        <Button shortcut="X" onClick={() => setMove('decline')}>
          Refuse
        </Button>
      )}
      <Button
        shortcut="P"
        disabledReason={
          hold.colleagues.length === 0 &&
          `Nobody else in ${hold.domain} could answer this. An admin can name a deputy.`
        }
        onClick={() => setMove('pass')}
      >
        Pass on
      </Button>
      {move === 'decline' && <DeclineDialog id={hold.id} version={version} onClose={close} />}
      {move === 'pass' && <PassDialog hold={hold} onClose={close} />}
    </>
  );
}
