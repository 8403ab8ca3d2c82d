import type { Transaction } from '@/lib/events/transact';
import { forView, type HoldRow } from '@/lib/holds/hold-view';
import { endHold, openHold, updateHold } from '@/lib/holds/store-hold';
import { findContracts } from '@/lib/sources/contracts';
import { currentFacts, currentFailures } from '@/lib/sources/current-records';
import type { Place } from '@/lib/sources/judge-record';
import { WHOLE_CASE } from '@/lib/sources/record-schema';
import { findActions, relyingOn } from './actions';
import { placeKey, sourcesOf } from './checklist';
import { type Asked, planHolds } from './plan-holds';

/**
 * Brings the holds on a case's records in line with those records, after any change to them, their
 * receipts or policy. It returns the ones that are open, by their place. The case must be locked.
 */
export async function settleHolds(
  tx: Transaction,
  caseId: string,
  asked?: Asked,
): Promise<Map<string, HoldRow>> {
  const rows = await tx.db.hold.findMany({
    where: { caseId, status: 'open', kind: 'record' },
    include: forView,
  });
  const open = rows.map((row) => ({ ...placeOf(row), refused: row.refused }));
  const records = await currentFacts(tx, caseId);
  const sources = [...new Set([...open, ...records].map(({ source }) => source))];
  const actions = await findActions(tx, {
    OR: [relyingOn(sources), ...(asked ? [{ key: asked.action }] : [])],
  });
  const contracts = await findContracts(tx, [...sources, ...actions.flatMap(sourcesOf)]);
  const failures = await currentFailures(tx, { caseId });
  const evidence = { now: tx.now.toISOString(), contracts, records, failures };
  const plans = planHolds({ ...evidence, actions, open, asked });

  const before = new Map(rows.map((row) => [placeKey(placeOf(row)), row]));
  const after = new Map<string, HoldRow>();
  for (const plan of plans) {
    const key = placeKey(plan);
    const hold = before.get(key);
    if ('closeReason' in plan) {
      if (hold) await endHold(tx, hold.id, plan.closeReason);
    } else if (hold) {
      after.set(key, await updateHold(tx, hold, plan.state));
    } else {
      const blocker = { kind: 'record', sourceKey: plan.source, scope: plan.scope } as const;
      after.set(key, await openHold(tx, caseId, blocker, plan.state));
    }
  }
  return after;
}

function placeOf({ sourceKey, scope }: HoldRow): Place {
  return { source: sourceKey ?? '', scope: scope ?? WHOLE_CASE };
}
