import { lockActingPerson } from '@/lib/access/person';
import { noteReturn } from '@/lib/access/presence';
import { lockCase } from '@/lib/cases/lock-case';
import { HoldpointError, notFound } from '@/lib/core/error';
import { actingPerson } from '@/lib/core/operation';
import type { Prisma, Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { changeHolder } from './holding';
import { personName } from './proposal-view';
import { resume } from './resume';
import { type Move, refusalOf } from './transitions';

export type LockedEscalation = Prisma.EscalationGetPayload<{
  include: { holder: typeof personName };
}>;

/** Locks an escalation's case, and reads it as it then stands. */
export async function lockEscalation(tx: Transaction, id: string): Promise<LockedEscalation> {
  const found = await tx.db.escalation.findUnique({ where: { id }, select: { caseId: true } });
  if (!found) throw notFound('escalation', id);
  await lockCase(tx, found.caseId);
  return tx.db.escalation.findUniqueOrThrow({ where: { id }, include: { holder: personName } });
}

/** Locks the person and the case, and then refuses a move that the person may not make. */
export async function beginMove(
  tx: Transaction,
  id: string,
  move: Move,
): Promise<LockedEscalation> {
  await lockActingPerson(tx, 'escalations.work');
  const escalation = await lockEscalation(tx, id);
  requireMove(tx, escalation, move);
  await noteReturn(tx, actingPerson(tx).id);
  return escalation;
}

export function requireMove(tx: Transaction, escalation: LockedEscalation, move: Move): void {
  const refusal = refusalOf(move, escalation, actingPerson(tx).id);
  if (refusal) {
    throw new HoldpointError(refusal.code, refusal.reason, { holder: escalation.holder });
  }
}

/** Puts an escalation that is open or snoozed into the acting person's hands. */
export async function claimIfOpen(tx: Transaction, escalation: Row.Escalation): Promise<void> {
  const { id, caseId, status, holderId } = escalation;
  if (status === 'claimed') return;

  const me = actingPerson(tx).id;
  if (status === 'snoozed') await resume(tx, escalation, 'person', me);
  else await changeHolder(tx, escalation, me);
  if (holderId !== me) tx.emit({ type: 'escalation.claimed', subjectId: id, caseId, data: {} });
}
