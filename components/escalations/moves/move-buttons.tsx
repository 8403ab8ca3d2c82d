'use client';

import { AlarmClock, ArrowRightLeft, Ellipsis, Hand } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BindShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { Menu, MenuItem } from '@/components/ui/menu';
import { announce } from '@/components/ui/toast';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import type { Escalation } from '@/lib/escalations/schema';
import { isFinished } from '@/lib/escalations/words';
import { useRefusal } from '../use-refusal';
import { FinishDialog } from './finish-dialog';
import { SnoozeDialog } from './snooze-dialog';
import { TakeOverDialog } from './take-over-dialog';
import { TransferDialog } from './transfer-dialog';

type Asking = 'resolved' | 'handed_back' | 'snooze' | 'transfer' | 'takeOver';

/** What a supervisor can do with an escalation as it stands, and the dialogs that ask for more. */
export function MoveButtons({ escalation }: { escalation: Escalation }): ReactNode {
  const [asking, ask] = useState<Asking | null>(null);
  const refusal = useRefusal(escalation);
  const claim = useApiMutation('POST /escalations/{id}/claim');
  const release = useApiMutation('POST /escalations/{id}/release');
  const reopen = useApiMutation('POST /escalations/{id}/reopen');
  const canWork = useCan('escalations.work');
  if (!canWork) return <span className="ml-auto" />;

  const { id, status } = escalation;
  const send = (move: typeof claim) => (): void =>
    move.mutate({ params: { id } }, { onError: (error) => announce(error.message, 'danger') });

  const moves = {
    claim: { label: status === 'snoozed' ? 'Wake' : 'Claim', keys: 'C', run: send(claim) },
    reopen: { label: 'Reopen', keys: 'O', run: send(reopen) },
    takeOver: { label: 'Take over', keys: 'T', run: () => ask('takeOver') },
    snooze: { label: 'Snooze', keys: 'S', icon: AlarmClock, run: () => ask('snooze') },
    transfer: { label: 'Transfer', keys: 'T', icon: ArrowRightLeft, run: () => ask('transfer') },
    release: { label: 'Release', keys: 'U', icon: Hand, run: send(release) },
  };
  // One button changes from move to move, so that the focus stays on it.
  const allowed = (['reopen', 'takeOver'] as const).find((move) => !refusal(move));
  const first = allowed ?? (status === 'claimed' ? 'snooze' : 'claim');
  const others = (['snooze', 'transfer', 'release'] as const)
    .filter((move) => move !== first && !refusal(move))
    .map((move) => moves[move]);
  const dialog = { escalation, onClose: () => ask(null) };

  return (
    <div className="ml-auto flex flex-wrap justify-end gap-2 max-md:order-last max-md:w-full">
      {others.length > 0 && (
        <Menu trigger={<Button variant="quiet" icon={Ellipsis} aria-label="More actions" />}>
          {others.map(({ label, keys, icon, run }) => (
            <MenuItem key={label} icon={icon} onSelect={run}>
              {label}
              <span aria-hidden className="ml-auto max-md:hidden">
                <Kbd keys={keys} />
              </span>
            </MenuItem>
          ))}
        </Menu>
      )}
      {others.map(({ label, keys, run }) => (
        <BindShortcut key={label} keys={keys} label={label} onRun={run} />
      ))}

      <Button
        variant={status === 'open' ? 'primary' : first === 'snooze' ? 'quiet' : 'default'}
        shortcut={moves[first].keys}
        pending={claim.isPending || release.isPending || reopen.isPending}
        onClick={moves[first].run}
      >
        {moves[first].label}
      </Button>
      {!isFinished(status) && (
        <>
          <Button
            shortcut="H"
            disabledReason={refusal('finish')}
            onClick={() => ask('handed_back')}
          >
            Hand back
          </Button>
          <Button shortcut="D" disabledReason={refusal('finish')} onClick={() => ask('resolved')}>
            Resolve
          </Button>
        </>
      )}

      {asking === 'snooze' && <SnoozeDialog {...dialog} />}
      {asking === 'transfer' && <TransferDialog {...dialog} />}
      {asking === 'takeOver' && <TakeOverDialog {...dialog} />}
      {(asking === 'resolved' || asking === 'handed_back') && (
        <FinishDialog {...dialog} outcome={asking} />
      )}
    </div>
  );
}
