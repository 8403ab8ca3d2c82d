import type { Money } from '@/lib/core/money';
import { later, MINUTE } from '@/lib/core/time';
import type { Transaction } from '@/lib/events/transact';
import type { Trigger } from './words';

export interface Matter {
  trigger: Trigger;
  tags: string[];
  stakes: Money | null;
}

export interface Wait {
  teamId: string | null;
  /** The higher comes first. */
  priority: number;
  dueAt: Date;
}

/** A customer who has asked for a person is already waiting for one. */
const minutesToAnswer: Record<Trigger, number> = {
  customer_request: 15,
  policy_gap: 30,
  policy_exception: 30,
  no_progress: 30,
};

/** Who should answer a wait that begins now, how urgently, and by when. */
export async function planWait(tx: Transaction, { trigger }: Matter): Promise<Wait> {
  return { teamId: null, priority: 0, dueAt: later(tx.now, minutesToAnswer[trigger] * MINUTE) };
}
