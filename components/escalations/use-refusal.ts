import { useCan, useMe } from '@/lib/client/me';
import type { Escalation } from '@/lib/escalations/schema';
import { type Move, refusalOf } from '@/lib/escalations/transitions';

/** Why the person at the screen cannot make a move, by the server's own rules. */
export function useRefusal(escalation: Escalation): (move: Move) => string | null {
  const me = useMe();
  const canWork = useCan('escalations.work');
  return (move) =>
    canWork ? (refusalOf(move, escalation, me.id)?.reason ?? null) : 'This takes a supervisor.';
}
