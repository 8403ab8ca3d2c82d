import { isDeepStrictEqual } from 'node:util';
import { type Actor, systemActor } from '@/lib/core/actor';
import { canonicalDigest } from '@/lib/core/digest';
import { newId } from '@/lib/core/ids';
import type { Transaction } from '@/lib/events/transact';
import { forView, type HoldRow, viewHold } from './hold-view';
import type { HoldCode } from './words';

/** What stands in the way. Two reasons with the same blocker share a hold. */
export type Blocker =
  | { kind: 'record'; sourceKey: string; scope: string }
  | { kind: 'operation'; operationId: string; code: HoldCode }
  | { kind: 'conflict'; conflictId: string }
  | { kind: 'policy'; action: string };

/** What a hold says at present. */
export interface HoldState {
  code: HoldCode;
  detail: string;
  domainKey: string | null;
  actions: string[];
  refused: string[];
}

export function blockerKey(caseId: string, blocker: Blocker): string {
  return canonicalDigest({ caseId, ...blocker });
}

/** The case must be locked. The server opens holds in its own name, whoever set it off. */
export async function openHold(
  tx: Transaction,
  caseId: string,
  blocker: Blocker,
  state: HoldState,
): Promise<HoldRow> {
  const row = await tx.db.hold.create({
    data: {
      ...state,
      id: newId('hold'),
      caseId,
      kind: blocker.kind,
      status: 'open',
      openBlocker: blockerKey(caseId, blocker),
      ...(blocker.kind === 'record' && { sourceKey: blocker.sourceKey, scope: blocker.scope }),
      ...(blocker.kind === 'operation' && { operationId: blocker.operationId }),
      ...(blocker.kind === 'conflict' && { conflictId: blocker.conflictId }),
      openedAt: tx.now,
    },
    include: forView,
  });
  await announce(tx, 'hold.opened', row, systemActor);
  return row;
}

export async function updateHold(
  tx: Transaction,
  before: HoldRow,
  state: HoldState,
): Promise<HoldRow> {
  const row = { ...before, ...state };
  if (isDeepStrictEqual(row, before)) return before;

  await tx.db.hold.update({ where: { id: row.id }, data: state });
  if (row.detail !== before.detail || row.domainKey !== before.domainKey) {
    await announce(tx, 'hold.changed', row, systemActor);
  }
  return row;
}

export async function endHold(
  tx: Transaction,
  id: string,
  closeReason: string,
  by: Actor = systemActor,
): Promise<HoldRow> {
  const row = await tx.db.hold.update({
    where: { id },
    data: {
      status: 'closed',
      openBlocker: null,
      closedAt: tx.now,
      closedByName: by.name,
      closeReason,
    },
    include: forView,
  });
  await announce(tx, 'hold.closed', row, by);
  return row;
}

async function announce(
  tx: Transaction,
  type: `hold.${'opened' | 'changed' | 'closed'}`,
  row: HoldRow,
  actor: Actor,
): Promise<void> {
  const reach = row.actions.map((action) => `action:${action}` as const);
  const data = await viewHold(tx, row);
  tx.emit({ type, subjectId: row.id, caseId: row.caseId, reach, data }, actor);
}
