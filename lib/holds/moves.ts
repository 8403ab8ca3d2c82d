import type { Refusal } from '@/lib/core/error';
import type { Hold } from './schema';

// Who may do what with a hold. The screen asks these why a button is disabled.

type Standing = Pick<Hold, 'mine' | 'domain' | 'ownerName' | 'status' | 'kind'>;

export function whyNotMark(hold: Standing): Refusal | null {
  if (hold.mine) return null;
  const who = hold.domain ? `an owner or deputy of ${hold.domain}` : 'an admin';
  return { code: 'forbidden', reason: `This takes ${who}. Ask ${hold.ownerName ?? 'one'}.` };
}

export function whyNotAnswer(hold: Standing): Refusal | null {
  const closed = hold.status === 'closed' ? wrongState('This hold is already closed.') : null;
  return whyNotMark(hold) ?? closed;
}

export function whyNotClose(hold: Standing): Refusal | null {
  const itself = 'This hold closes by itself';
  const byKind: Partial<Record<Hold['kind'], Refusal>> = {
    record: wrongState(`${itself} when its record passes. Sign or correct the record.`),
    conflict: wrongState(`${itself}. Rule on its conflict.`),
  };
  return whyNotAnswer(hold) ?? byKind[hold.kind] ?? null;
}

export function whyNotDecline(hold: Standing): Refusal | null {
  const reason = 'This hold does not wait for a signature, so there is nothing to refuse.';
  return whyNotAnswer(hold) ?? (hold.kind === 'record' ? null : wrongState(reason));
}

function wrongState(reason: string): Refusal {
  return { code: 'wrong_state', reason };
}
