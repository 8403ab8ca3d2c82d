import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import type { ResumeCause } from '@/lib/events/types/escalations';
import { planWait } from './deadline';
import { heldBy, holderIfThere } from './holding';
import { foremost, stakesOf } from './stakes';
import { isFinished } from './words';

/** Wakes or reopens an escalation, with a new deadline. Its case must be locked. */
export async function resume(
  tx: Transaction,
  escalation: Row.Escalation,
  cause: ResumeCause,
  holderId: string | null,
): Promise<Row.Escalation> {
  const { id, caseId, trigger, tags, teamId } = escalation;
  const proposals = await tx.db.proposal.findMany({
    where: { escalationId: id },
    orderBy: { position: 'asc' },
  });
  const stakes = stakesOf(storedJson<JsonObject>(foremost(proposals)?.params ?? '{}'));
  const { dueAt } = await planWait(tx, { trigger, tags, stakes }, teamId);

  const type = isFinished(escalation.status) ? 'escalation.reopened' : 'escalation.woken';
  tx.emit({ type, subjectId: id, caseId, data: { cause, holderId, teamId } });
  return tx.db.escalation.update({
    where: { id },
    data: {
      ...heldBy(tx, holderId),
      activeCaseId: caseId,
      waitingSince: tx.now,
      dueAt,
      snoozedUntil: null,
      climbedAt: null,
      climbedToId: null,
      finishedAt: null,
      note: null,
      withdrawalReason: null,
      version: { increment: 1 },
    },
  });
}

/**
 * Something has happened that a person must see. A snoozed or finished escalation comes back, and
 * any other gets a new version, so that nobody finishes it unaware.
 */
export async function resurface(
  tx: Transaction,
  escalation: Row.Escalation,
  cause: ResumeCause,
): Promise<Row.Escalation> {
  const { id, status, holderId } = escalation;
  if (status === 'open' || status === 'claimed') {
    return tx.db.escalation.update({ where: { id }, data: { version: { increment: 1 } } });
  }
  return resume(tx, escalation, cause, await holderIfThere(tx, holderId));
}
