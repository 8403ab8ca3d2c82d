import { Check, CornerUpLeft, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import { humanize } from '@/lib/core/words';
import type { Escalation } from '@/lib/escalations/schema';
import { ERASED } from '@/lib/escalations/words';

export function Outcome({ escalation }: { escalation: Escalation }): ReactNode {
  const { outcome, holder, finishedAt, note, answer, withdrawalReason } = escalation;
  if (!finishedAt) return null;

  if (!outcome) {
    return (
      <Note role="status" tone="warn" icon={Undo2} className="whitespace-pre-wrap">
        <b>
          {withdrawalReason === ERASED ? 'It was ended' : 'The agent withdrew this escalation'},{' '}
          <Time value={finishedAt} />.
        </b>{' '}
        {withdrawalReason}
      </Note>
    );
  }

  const isResolved = outcome === 'resolved';
  return (
    <Note
      tone={isResolved ? 'ok' : 'neutral'}
      icon={isResolved ? Check : CornerUpLeft}
      className="whitespace-pre-wrap"
    >
      <b>
        {humanize(outcome)} by {holder?.name}, <Time value={finishedAt} />.
      </b>{' '}
      {note}
      {answer && answer !== note && (
        <p>
          <b>The answer given:</b> {answer}
        </p>
      )}
    </Note>
  );
}
