import { moneyIn } from '@/lib/approvals/exposure';
import type { JsonObject } from '@/lib/core/json';
import type { Money } from '@/lib/core/money';

/** The money that a proposal moves, where its parameters have an `amount` and a `currency`. */
export function stakesOf(params: JsonObject): Money | null {
  return moneyIn(params);
}

/** The proposal to deal with first: the oldest that is pending, else the latest. */
export function foremost<Proposal extends { status: string }>(
  proposals: Proposal[],
): Proposal | undefined {
  return proposals.find(({ status }) => status === 'pending') ?? proposals.at(-1);
}
