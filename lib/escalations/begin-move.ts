import { lockActingPerson } from '@/lib/access/person';
import { lockCase } from '@/lib/cases/lock-case';
import { HoldpointError, notFound } from '@/lib/core/error';
import { actingPerson } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { personName } from './proposal-view';
import { type Move, refusalOf } from './transitions';

/** Locks an escalation's case, and then refuses a move that the person may not make. */
export async function beginMove(tx: Transaction, id: string, move: Move): Promise<Row.Escalation> {
  const found = await tx.db.escalation.findUnique({ where: { id }, select: { caseId: true } });
  if (!found) throw notFound('escalation', id);

  await lockActingPerson(tx, 'escalations.work');
  await lockCase(tx, found.caseId);
  const escalation = await tx.db.escalation.findUniqueOrThrow({
    where: { id },
    include: { holder: personName },
  });
  const refusal = refusalOf(move, escalation, actingPerson(tx).id);
  if (refusal)
    throw new HoldpointError(refusal.code, refusal.reason, { holder: escalation.holder });
  return escalation;
}

export async function claimIfOpen(tx: Transaction, escalation: Row.Escalation): Promise<void> {
  const { id, caseId, status } = escalation;
  if (status !== 'open') return;

  await tx.db.escalation.update({
    where: { id },
    data: {
      status: 'claimed',
      holderId: actingPerson(tx).id,
      claimedAt: tx.now,
      version: { increment: 1 },
    },
  });
  tx.emit({ type: 'escalation.claimed', subjectId: id, caseId, data: {} });
}
