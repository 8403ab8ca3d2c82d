import { Flag as FlagIcon, Gavel, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import { VoiceBox } from '@/components/ui/voice';
import { humanize } from '@/lib/core/words';
import type { Conflict, Flag } from '@/lib/evidence/schema';
import { describeOutcome } from '@/lib/evidence/words';
import { wasWithdrawn } from './wording';

interface RulingsProps {
  conflict: Conflict;
  /** For a page that may be printed. */
  times?: 'dateTime';
}

/** Every ruling with its reason, the one in force first. */
export function Rulings({ conflict, times }: RulingsProps): ReactNode {
  if (conflict.rulings.length === 0) return null;
  return (
    <section aria-label="Rulings" className="flex flex-col gap-1.5">
      {conflict.reopened && !wasWithdrawn(conflict) && (
        <Note tone="warn" icon={RotateCcw}>
          <b>
            Reopened <Time value={conflict.openedAt} format={times} />.
          </b>{' '}
          New evidence disagrees with the ruling.
        </Note>
      )}
      {conflict.rulings.map((ruling) => {
        const isInForce = ruling.id === conflict.ruling?.id;
        return (
          <Note key={ruling.id} tone={isInForce ? 'ok' : 'neutral'} icon={Gavel}>
            <b>
              {!isInForce && 'Earlier: '}
              {describeOutcome(conflict, ruling)}.
            </b>{' '}
            Ruled by {ruling.by}
            {ruling.domains.length > 0 && ` for ${ruling.domains.map(humanize).join(', ')}`},{' '}
            <Time value={ruling.ruledAt} format={times} />.
            <p dir="auto" className="mt-0.5 text-sm whitespace-pre-wrap text-ink">
              {ruling.reason}
            </p>
            {ruling.withdrawal && (
              <p className="mt-1 whitespace-pre-wrap">
                <b>
                  Withdrawn by {ruling.withdrawal.by},{' '}
                  <Time value={ruling.withdrawal.at} format={times} />:
                </b>{' '}
                {ruling.withdrawal.reason}
              </p>
            )}
          </Note>
        );
      })}
    </section>
  );
}

export function FlagNote({ flag: { author, reason } }: { flag: Flag }): ReactNode {
  if (author.kind === 'key') {
    return (
      <VoiceBox of="agent" label={`Flagged by ${author.name} · not checked`}>
        {reason}
      </VoiceBox>
    );
  }
  return (
    <Note icon={FlagIcon}>
      <b>Flagged by {author.name}:</b> {reason}
    </Note>
  );
}
