import type { Refusal } from '@/lib/core/error';
import { finishedStatuses, isFinished, type Status, unfinishedStatuses } from './words';

interface Rule {
  in: readonly Status[];
  /** Who must hold it, while it is unfinished. A move on one that nobody holds claims it. */
  holder: 'me' | 'me or nobody' | 'another';
}

const moves = {
  claim: { in: unfinishedStatuses, holder: 'me or nobody' },
  decide: { in: unfinishedStatuses, holder: 'me or nobody' },
  finish: { in: unfinishedStatuses, holder: 'me or nobody' },
  snooze: { in: unfinishedStatuses, holder: 'me or nobody' },
  transfer: { in: unfinishedStatuses, holder: 'me or nobody' },
  release: { in: unfinishedStatuses, holder: 'me' },
  reply: { in: unfinishedStatuses, holder: 'me' },
  takeOver: { in: unfinishedStatuses, holder: 'another' },
  reopen: { in: finishedStatuses, holder: 'me or nobody' },
} satisfies Record<string, Rule>;

export type Move = keyof typeof moves;

interface State {
  status: Status;
  holder: { id: string; name: string } | null;
}

const situations: Record<Status, string> = {
  open: 'This escalation is in the queue.',
  claimed: 'This escalation has been claimed.',
  snoozed: 'This escalation is snoozed.',
  resolved: 'This escalation has been resolved.',
  handed_back: 'This escalation has been handed back to the agent.',
  withdrawn: 'The agent has withdrawn this escalation.',
};

/** Why this person cannot make this move now, or null. The server and the screen both ask. */
export function refusalOf(move: Move, { status, holder }: State, personId: string): Refusal | null {
  const rule: Rule = moves[move];
  if (!rule.in.includes(status)) return wrongState(situations[status]);
  if (isFinished(status)) return null;

  if (!holder) {
    return rule.holder === 'me or nobody'
      ? null
      : wrongState('Nobody holds this escalation. Claim it first.');
  }
  if (holder.id === personId) {
    return rule.holder === 'another' ? wrongState('You hold this escalation already.') : null;
  }
  return rule.holder === 'another'
    ? null
    : { code: 'already_claimed', reason: `${holder.name} holds this escalation.` };
}

function wrongState(reason: string): Refusal {
  return { code: 'wrong_state', reason };
}
