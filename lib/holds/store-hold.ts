import { isDeepStrictEqual } from 'node:util';
import { type Actor, systemActor } from '@/lib/core/actor';
import { canonicalDigest } from '@/lib/core/digest';
import { newId } from '@/lib/core/ids';
import type { Context } from '@/lib/core/operation';
import { later, SECOND } from '@/lib/core/time';
import type { Prisma } from '@/lib/db/client';
import type { Reach } from '@/lib/events/catalogue';
import type { Transaction } from '@/lib/events/transact';
import { DEFAULT_ANSWER_SECONDS } from '@/lib/sources/domain-schema';
import { forView, type HoldRow, viewHold } from './hold-view';
import type { HoldView } from './schema';
import type { HoldCode } from './words';

/** What stands in the way. Two reasons with the same blocker share a hold. */
export type Blocker =
  | { kind: 'record'; sourceKey: string; scope: string }
  | { kind: 'operation'; operationId: string; code: HoldCode }
  | { kind: 'conflict'; conflictId: string }
  | { kind: 'policy'; action: string }
  | { kind: 'manual'; personId: string; domainKey: string; reason: string };

/** What a hold says at present. */
export interface HoldState {
  code: HoldCode;
  detail: string;
  domainKey: string | null;
  actions: string[];
  refused: string[];
  authorId?: string | null;
}

export function blockerKey(caseId: string, blocker: Blocker): string {
  return canonicalDigest({ caseId, ...blocker });
}

/** The blocker's open hold, or else a new one. */
export async function findOrOpenHold(
  tx: Transaction,
  caseId: string,
  blocker: Blocker,
  state: HoldState,
): Promise<HoldRow> {
  const where = { openBlocker: blockerKey(caseId, blocker) };
  const open = await tx.db.hold.findUnique({ where, include: forView });
  return open ?? openHold(tx, caseId, blocker, state);
}

/** The case must be locked. All but manual holds open in the server's name, whoever set them off. */
export async function openHold(
  tx: Transaction,
  caseId: string,
  blocker: Blocker,
  state: HoldState,
): Promise<HoldRow> {
  const dueAt = await nextDeadline(tx, state.domainKey);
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
      ...(blocker.kind === 'manual' && { openedByName: tx.actor.name }),
      openedAt: tx.now,
      dueAt,
      climbAt: dueAt,
    },
    include: forView,
  });
  const by = blocker.kind === 'manual' ? tx.actor : systemActor;
  tx.emit({ type: 'hold.opened', ...(await aboutHold(tx, row)) }, by);
  return row;
}

export async function updateHold(
  tx: Transaction,
  before: HoldRow,
  state: HoldState,
): Promise<HoldRow> {
  if (isDeepStrictEqual({ ...before, ...state }, before)) return before;

  const row = await tx.db.hold.update({ where: { id: before.id }, data: state, include: forView });
  if (row.detail !== before.detail || row.domainKey !== before.domainKey) {
    tx.emit({ type: 'hold.changed', ...(await aboutHold(tx, row)) }, systemActor);
  }
  return row;
}

/** A refusal was about the record as it stood. Another version is a new question. */
export async function askOwnerAgain(tx: Transaction, where: Prisma.HoldWhereInput): Promise<void> {
  const declined = { ...where, status: 'open', declinedAt: { not: null } } as const;
  for (const { id, domainKey } of await tx.db.hold.findMany({ where: declined })) {
    const dueAt = await nextDeadline(tx, domainKey);
    const data = { declineReason: null, declinedByName: null, declinedAt: null };
    await tx.db.hold.update({ where: { id }, data: { ...data, dueAt, climbAt: dueAt } });
  }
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
      climbAt: null,
      closedAt: tx.now,
      closedByName: by.name,
      closeReason,
    },
    include: forView,
  });
  tx.emit({ type: 'hold.closed', ...(await aboutHold(tx, row)) }, by);
  return row;
}

export async function nextDeadline({ db, now }: Context, key: string | null): Promise<Date> {
  const domain = key === null ? null : await db.domain.findUnique({ where: { key } });
  return later(now, (domain?.answerSeconds ?? DEFAULT_ANSWER_SECONDS) * SECOND);
}

/** All of a hold's event but its type. */
export async function aboutHold(
  ctx: Context,
  row: HoldRow,
): Promise<{ subjectId: string; caseId: string; reach: Reach[]; data: HoldView }> {
  const reach = row.actions.map((action) => `action:${action}` as const);
  return { subjectId: row.id, caseId: row.caseId, reach, data: await viewHold(ctx, row) };
}
