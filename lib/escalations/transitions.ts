import type { Refusal } from '@/lib/core/error';
import { isFinished, type Status } from './words';

export type Move = 'claim' | 'release' | 'decide' | 'finish';

interface State {
  status: Status;
  holder: { id: string; name: string } | null;
}

/** Deciding or finishing an escalation that nobody holds claims it on the way. */
const allowedIn: Record<Move, Status[]> = {
  claim: ['open', 'claimed'],
  release: ['claimed'],
  decide: ['open', 'claimed'],
  finish: ['open', 'claimed'],
};

const situations: Record<Status, string> = {
  open: 'Nobody holds this escalation.',
  claimed: 'This escalation has been claimed.',
  snoozed: 'This escalation is snoozed.',
  resolved: 'This escalation has been resolved.',
  handed_back: 'This escalation has been handed back to the agent.',
  withdrawn: 'The agent has withdrawn this escalation.',
};

/** Why this person cannot make this move now, or null. The server and the screen both ask. */
export function refusalOf(move: Move, { status, holder }: State, personId: string): Refusal | null {
  if (!isFinished(status) && holder && holder.id !== personId) {
    return { code: 'already_claimed', reason: `${holder.name} holds this escalation.` };
  }
  return allowedIn[move].includes(status)
    ? null
    : { code: 'wrong_state', reason: situations[status] };
}
