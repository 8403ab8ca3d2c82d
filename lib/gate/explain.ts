import type { Transaction } from '@/lib/events/transact';
import { type HoldRow, viewHolds } from '@/lib/holds/hold-view';
import { type ChecklistRow, placeKey } from './checklist';
import type { Present } from './find-present';
import type { Objection } from './objections';
import { raiseObjection } from './raise-holds';
import { raiseProposal } from './raise-proposal';
import type { SavedDecision } from './saved-decision';
import type { Reason } from './schema';
import { settleHolds } from './settle-holds';

export interface Explanation {
  reasons: Reason[];
  warnings: Reason[];
}

/** Gives each blocker that a person can lift its hold or proposal, and puts the decision in words. */
export async function explain(
  tx: Transaction,
  caseId: string,
  { inputs, decision }: SavedDecision,
  present: Present,
): Promise<Explanation> {
  const { request } = inputs;
  const { action } = request;
  const { objections, checklist } = decision;

  const blockers: { reason: Reason; hold: HoldRow | undefined }[] = [];
  for (const objection of objections) {
    const proposes = 'propose' in objection && objection.propose;
    const proposal = proposes && (await raiseProposal(tx, caseId, request, objection.detail));
    blockers.push({
      reason: { ...wordsOf(objection), ...proposal },
      hold: await raiseObjection(tx, caseId, action, objection),
    });
  }

  const failing = checklist.filter(({ result }) => result !== 'allow');
  // A record that blocks by itself got its hold when it was written, so a pass can only close some.
  const isSettled = failing.length === 0 && !present.holds;
  const recordHolds = isSettled ? null : await settleHolds(tx, caseId, { action, checklist });
  for (const row of failing) {
    blockers.push({ reason: toReason(row), hold: recordHolds?.get(placeKey(row)) });
  }

  const holds = blockers.flatMap(({ hold }) => hold ?? []);
  const owners = new Map((await viewHolds(tx, holds)).map(({ id, owner }) => [id, owner]));
  const reasons = blockers.map(({ reason, hold }): Reason => {
    if (!hold) return reason;
    const held = { ...reason, hold: hold.id, owner: owners.get(hold.id) ?? undefined };
    if (!hold.declineReason) return held;
    const detail = `${reason.detail} ${hold.declinedByName} has refused: “${hold.declineReason}”`;
    return { ...held, detail, declined: hold.declineReason };
  });
  const warned = checklist.filter(
    ({ failedOpen, code }) => failedOpen || code === 'record_attested',
  );
  return { reasons, warnings: warned.map(toReason) };
}

function wordsOf(objection: Objection): Reason {
  const conflict = 'conflict' in objection ? objection.conflict : undefined;
  return { code: objection.code, detail: `${objection.detail}.`, conflict };
}

function toReason({ code, detail, source, scope }: ChecklistRow): Reason {
  const place = scope ? `${source}, ${scope}` : source;
  return { code, detail: `${place}: ${detail}.`, source, scope: scope || undefined };
}
