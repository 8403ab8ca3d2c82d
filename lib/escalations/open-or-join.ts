import { newId } from '@/lib/core/ids';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { type Matter, planWait } from './deadline';
import { holderIfThere, heldBy } from './holding';
import { resurface } from './resume';

/** Opens an escalation on a locked case, or joins the unfinished one that it has. */
export async function openOrJoin(
  tx: Transaction,
  caseId: string,
  matter: Matter,
  summary: string | null,
  { isNew = false } = {},
): Promise<{ escalation: Row.Escalation; joined: boolean }> {
  const unfinished = isNew
    ? null
    : await tx.db.escalation.findUnique({ where: { activeCaseId: caseId } });
  const escalation = unfinished
    ? await join(tx, unfinished, matter)
    : await open(tx, caseId, matter, { isNew });

  const type = unfinished ? 'escalation.joined' : 'escalation.created';
  const { id, bounces, holderId, teamId } = escalation;
  const data = { trigger: matter.trigger, summary, bounces, holderId, teamId };
  tx.emit({ type, subjectId: id, caseId, data });
  return { escalation, joined: unfinished !== null };
}

/** A case that comes back after a hand-back goes to the person who knows it, if they are there. */
async function open(
  tx: Transaction,
  caseId: string,
  matter: Matter,
  { isNew }: { isNew: boolean },
): Promise<Row.Escalation> {
  const last = isNew
    ? null
    : await tx.db.escalation.findFirst({
        where: { caseId },
        orderBy: [{ finishedAt: 'desc' }, { id: 'desc' }],
      });
  const bouncedFrom = last?.status === 'handed_back' ? last : null;

  return tx.db.escalation.create({
    data: {
      ...(await planWait(tx, matter)),
      ...heldBy(tx, await holderIfThere(tx, bouncedFrom?.holderId ?? null)),
      id: newId('esc'),
      caseId,
      activeCaseId: caseId,
      trigger: matter.trigger,
      tags: [...new Set(matter.tags)],
      bounces: bouncedFrom ? bouncedFrom.bounces + 1 : 0,
      bouncedFromId: bouncedFrom?.id,
      version: 1,
      createdAt: tx.now,
      waitingSince: tx.now,
    },
  });
}

/** Joining can make an escalation more urgent, and never less. */
async function join(
  tx: Transaction,
  found: Row.Escalation,
  matter: Matter,
): Promise<Row.Escalation> {
  const escalation = await resurface(tx, found, 'handoff');
  const tags = [...new Set([...escalation.tags, ...matter.tags])];
  const { teamId, priority, dueAt } = await planWait(tx, { ...matter, tags });
  const takesTeam = escalation.teamId === null || priority > escalation.priority;

  return tx.db.escalation.update({
    where: { id: escalation.id },
    data: {
      tags,
      teamId: takesTeam ? (teamId ?? undefined) : undefined,
      priority: Math.max(priority, escalation.priority),
      dueAt: dueAt < escalation.dueAt ? dueAt : undefined,
      // The queue must show that the customer has asked, whatever the first reason was.
      trigger: matter.trigger === 'customer_request' ? matter.trigger : undefined,
    },
  });
}
