import type { Transaction } from '@/lib/events/transact';
import { type HoldRow, viewHolds } from '@/lib/holds/hold-view';
import type { ChecklistRow } from './checklist';
import type { Decision } from './decide';
import { placeKey } from './plan-holds';
import { raiseObjection } from './raise-holds';
import type { Reason } from './schema';
import { settleHolds } from './settle-holds';

export interface Explanation {
  reasons: Reason[];
  warnings: Reason[];
}

/** Gives each blocker that a person can lift its hold, and puts the decision in words. */
export async function explain(
  tx: Transaction,
  caseId: string,
  action: string,
  decision: Decision,
): Promise<Explanation> {
  const blockers: { reason: Reason; hold: HoldRow | undefined }[] = [];
  for (const objection of decision.objections) {
    const conflict = 'conflict' in objection ? objection.conflict : undefined;
    blockers.push({
      reason: { code: objection.code, detail: `${objection.detail}.`, conflict },
      hold: await raiseObjection(tx, caseId, action, objection),
    });
  }

  const recordHolds = await settleHolds(tx, caseId, action);
  for (const row of decision.checklist.filter(({ result }) => result !== 'allow')) {
    blockers.push({ reason: toReason(row), hold: recordHolds.get(placeKey(row)) });
  }

  const holds = blockers.flatMap(({ hold }) => hold ?? []);
  const owners = new Map((await viewHolds(tx, holds)).map(({ id, owner }) => [id, owner]));
  return {
    reasons: blockers.map(({ reason, hold }) =>
      hold ? { ...reason, hold: hold.id, owner: owners.get(hold.id) ?? undefined } : reason,
    ),
    warnings: decision.checklist.filter(({ failedOpen }) => failedOpen).map(toReason),
  };
}

function toReason({ code, detail, source, scope }: ChecklistRow): Reason {
  const place = scope ? `${source}, ${scope}` : source;
  return { code, detail: `${place}: ${detail}.`, source, scope: scope || undefined };
}
