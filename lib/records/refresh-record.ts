import { lockCaseByKey } from '@/lib/cases/lock-case';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { followNewVersions } from '@/lib/gate/follow-change';
import { settleHolds } from '@/lib/gate/settle-holds';
import { fetchRecord, isFetched } from '@/lib/sources/fetch-record';
import type { Fault } from '@/lib/sources/judge-record';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { storeReadings } from '@/lib/sources/store-readings';

/**
 * Reads a fetched source anew, and does nothing for one that pushes. A failure on an unknown case
 * is only returned, so that a misspelt key leaves no case behind.
 */
export async function refreshRecord(
  ctx: Context,
  source: Row.Source,
  caseKey: string,
  scope: string,
): Promise<Fault | undefined> {
  if (!isFetched(source)) return undefined;

  const reading = await fetchRecord(ctx, source, caseKey, scope);
  if ('fault' in reading && (await ctx.db.case.count({ where: { key: caseKey } })) === 0) {
    return reading.fault;
  }

  await transact({ ...ctx, now: ctx.clock?.() ?? ctx.now }, async (tx) => {
    await holdPolicySteady(tx);
    const { id: caseId } = await lockCaseByKey(tx, caseKey);
    await followNewVersions(tx, caseId, await storeReadings(tx, caseId, [reading]));
    await settleHolds(tx, caseId);
  });
  return undefined;
}
