import { callerKey } from '@/lib/core/fields';
import type { Context } from '@/lib/core/operation';
import { orInvalid, validate } from '@/lib/core/validate';
import { transact, type Transaction } from '@/lib/events/transact';
import { settleHolds } from '@/lib/gate/settle-holds';
import { lockPolicyForEdit } from '@/lib/sources/lock-policy';

/** Runs an edit while no decision is in progress, with its key checked. */
export function editPolicy<Result>(
  ctx: Context,
  given: string,
  edit: (tx: Transaction, key: string) => Promise<Result>,
): Promise<Result> {
  const key = orInvalid(validate(callerKey, given, ['key']));
  return transact(ctx, async (tx) => {
    await lockPolicyForEdit(tx);
    return edit(tx, key);
  });
}

/** No case needs locking: whatever else changes a hold is waiting for the policy's lock. */
export async function settleHoldsOn(tx: Transaction, sources: string[]): Promise<void> {
  const cases = await tx.db.hold.groupBy({
    by: 'caseId',
    where: { status: 'open', sourceKey: { in: sources } },
  });
  for (const { caseId } of cases) await settleHolds(tx, caseId);
}
