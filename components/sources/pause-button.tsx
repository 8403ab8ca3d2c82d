'use client';

import { CirclePause, CirclePlay } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { announce } from '@/components/ui/toast';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';

const moves = {
  pause: { label: 'Pause', done: 'Paused', icon: CirclePause },
  resume: { label: 'Resume', done: 'Resumed', icon: CirclePlay },
};
type Move = keyof typeof moves;

/** The kill switch of one action or, without one, of them all. */
export function PauseButton({
  action,
  isPaused,
}: {
  action?: string;
  isPaused: boolean;
}): ReactNode {
  // As it was when pressed, so that another admin's pause never turns this one into a resume.
  const [chosen, choose] = useState<Move | null>(null);
  const move = isPaused ? 'resume' : 'pause';
  const { label, icon } = moves[move];
  if (!useCan('policy.manage')) return null;

  return (
    <>
      {action ? (
        <Button variant="quiet" aria-label={`${label} ${action}`} onClick={() => choose(move)}>
          {label}
        </Button>
      ) : (
        <Button icon={icon} onClick={() => choose(move)}>
          {label} every action
        </Button>
      )}
      {chosen && <PauseDialog action={action} move={chosen} onClose={() => choose(null)} />}
    </>
  );
}

function PauseDialog(props: { action?: string; move: Move; onClose: () => void }): ReactNode {
  const { action, move, onClose } = props;
  const { label, done } = moves[move];
  const subject = action ?? 'every action';
  const [reason, setReason] = useState('');
  const onSuccess = (): void => {
    announce(`${done} ${subject}.`);
    onClose();
  };
  const one = useApiMutation(`POST /actions/{key}/${move}`, { onSuccess });
  const all = useApiMutation(`POST /gate/${move}`, { onSuccess });
  const body = { reason };

  return (
    <ReasonDialog
      title={`${label} ${subject}?`}
      description={
        move === 'pause'
          ? 'The gate denies it until it is resumed, and gives agents your reason. What is already authorised may still take effect.'
          : 'The gate judges requests by their policy again. Any other pause stays.'
      }
      label="Reason"
      value={reason}
      onChange={setReason}
      change={action ? one : all}
      submitLabel={label}
      onSubmit={() =>
        action ? one.mutate({ params: { key: action }, body }) : all.mutate({ body })
      }
      onClose={onClose}
    />
  );
}
