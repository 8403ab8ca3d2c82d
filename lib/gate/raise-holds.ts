import type { Transaction } from '@/lib/events/transact';
import { raiseConflictHold } from '@/lib/evidence/conflict-hold';
import { forView, type HoldRow } from '@/lib/holds/hold-view';
import { type Blocker, findOrOpenHold, type HoldState, updateHold } from '@/lib/holds/store-hold';
import { findPolicy } from './actions';
import type { OperationTrouble } from './inputs';
import { describeTrouble, type Objection } from './objections';

interface TroubledOperation {
  id: string;
  key: string;
  caseId: string;
  action: string;
}

/** The open hold for what is wrong with an operation. It goes to the action's domain. */
export async function raiseOperationHold(
  tx: Transaction,
  { id, key, caseId, action }: TroubledOperation,
  code: OperationTrouble,
): Promise<HoldRow> {
  const policy = await findPolicy(tx, action);
  const blocker: Blocker = { kind: 'operation', operationId: id, code };
  const detail = describeTrouble(code, key);
  return raise(tx, caseId, blocker, action, { code, detail, domainKey: policy?.domain ?? null });
}

/** The open hold for an objection. A repeat or a rejection is not for anyone to lift. */
export async function raiseObjection(
  tx: Transaction,
  caseId: string,
  action: string,
  objection: Objection,
): Promise<HoldRow | undefined> {
  if ('operation' in objection) {
    const operation = await tx.db.operation.findUniqueOrThrow({
      where: { id: objection.operation },
    });
    return raiseOperationHold(tx, operation, objection.code);
  }

  if ('conflict' in objection) {
    return raiseConflictHold(tx, objection.conflict, action, objection.detail);
  }

  if ('hold' in objection) return noteRefused(tx, objection.hold, action);

  const { code, detail } = objection;
  if (code !== 'no_policy') return undefined;
  return raise(tx, caseId, { kind: 'policy', action }, action, { code, detail, domainKey: null });
}

function raise(
  tx: Transaction,
  caseId: string,
  blocker: Blocker,
  action: string,
  state: Omit<HoldState, 'actions' | 'refused'>,
): Promise<HoldRow> {
  return findOrOpenHold(tx, caseId, blocker, { ...state, actions: [action], refused: [] });
}

/** A manual hold blocks every action. It lists those that have met it, whose executors can read it. */
async function noteRefused(tx: Transaction, id: string, action: string): Promise<HoldRow> {
  const hold = await tx.db.hold.findUniqueOrThrow({ where: { id }, include: forView });
  const refused = [...new Set([...hold.refused, action])];
  const { detail, domainKey } = hold;
  return updateHold(tx, hold, {
    code: 'manual_hold',
    detail,
    domainKey,
    actions: refused,
    refused,
  });
}
