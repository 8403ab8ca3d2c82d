import { Check, CornerUpLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import { humanize } from '@/lib/core/words';
import type { Escalation } from '@/lib/escalations/schema';

export function Outcome({ escalation }: { escalation: Escalation }): ReactNode {
  const { outcome, holder, finishedAt, note } = escalation;
  if (!outcome || !finishedAt) return null;

  const isResolved = outcome === 'resolved';
  return (
    <Note tone={isResolved ? 'ok' : 'neutral'} icon={isResolved ? Check : CornerUpLeft}>
      <b>
        {humanize(outcome)} by {holder?.name}, <Time value={finishedAt} />.
      </b>{' '}
      <span className="whitespace-pre-wrap">{note}</span>
    </Note>
  );
}
