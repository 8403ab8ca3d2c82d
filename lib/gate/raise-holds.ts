import type { Transaction } from '@/lib/events/transact';
import { raiseConflictHold } from '@/lib/evidence/conflict-hold';
import { forView, type HoldRow } from '@/lib/holds/hold-view';
import { type Blocker, blockerKey, type HoldState, openHold } from '@/lib/holds/store-hold';
import { findActions } from './actions';
import { describeTrouble, type Objection, type OperationTrouble } from './decide';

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
  const [policy] = await findActions(tx, { key: action });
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

  const { code, detail } = objection;
  if (code !== 'no_policy') return undefined;
  return raise(tx, caseId, { kind: 'policy', action }, action, { code, detail, domainKey: null });
}

async function raise(
  tx: Transaction,
  caseId: string,
  blocker: Blocker,
  action: string,
  state: Omit<HoldState, 'actions' | 'refused'>,
): Promise<HoldRow> {
  const where = { openBlocker: blockerKey(caseId, blocker) };
  const open = await tx.db.hold.findUnique({ where, include: forView });
  return open ?? openHold(tx, caseId, blocker, { ...state, actions: [action], refused: [] });
}
