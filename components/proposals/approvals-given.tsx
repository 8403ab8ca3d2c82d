import { Check, TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import type { Proposal } from '@/lib/escalations/proposal-schema';

/** Who has approved a proposal that takes two. */
export function ApprovalsGiven({ proposal }: { proposal: Proposal }): ReactNode {
  const given = proposal.approvals.filter(({ by }) => by.id !== proposal.decidedBy?.id);
  if (given.length === 0) return null;

  return (
    <ul aria-label="Approvals" className="flex flex-col gap-1 border-t px-4 py-2">
      {given.map(({ by, at, reason, lapsed }) => (
        <li key={by.id} className="flex flex-wrap items-center gap-x-2 wrap-anywhere">
          {lapsed ? (
            <State icon={TimerOff}>No longer counts</State>
          ) : (
            <State tone="ok" icon={Check}>
              First approval
            </State>
          )}
          <span className="meta">
            {by.name}, <Time value={at} />
            {lapsed && '. They may no longer approve this.'}
          </span>
          {reason && <p className="w-full whitespace-pre-wrap text-ink-2">{reason}</p>}
        </li>
      ))}
    </ul>
  );
}
