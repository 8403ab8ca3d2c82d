import { notFound } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { storeNote } from '@/lib/notes/notes';
import { beginMove } from './begin-move';
import { viewEscalation } from './escalation-view';
import { changeHolder } from './holding';
import type { Transfer } from './move-schema';
import { lockRecipient, type Recipient } from './supervisors';

export const transferEscalation = operation(
  'escalations.work',
  (ctx, { id, to, team, note }: Transfer & { id: string }) =>
    transact(ctx, async (tx) => {
      const recipient = to && (await lockRecipient(tx, to));
      const escalation = await beginMove(tx, id, 'transfer');

      if (recipient) await giveToPerson(tx, escalation, recipient);
      if (team) await giveToTeam(tx, escalation, team);
      await storeNote(tx, escalation.caseId, { kind: 'transfer', text: note });
      return viewEscalation(tx, id);
    }),
);

export async function giveToPerson(
  tx: Transaction,
  escalation: Row.Escalation,
  recipient: Recipient,
): Promise<void> {
  const { id, caseId, teamId } = escalation;
  await changeHolder(tx, escalation, recipient.id);
  const data = { to: recipient.name, holderId: recipient.id, teamId };
  tx.emit({ type: 'escalation.transferred', subjectId: id, caseId, data });
}

async function giveToTeam(
  tx: Transaction,
  escalation: Row.Escalation,
  idOrKey: string,
): Promise<void> {
  const { id, caseId } = escalation;
  const team = await tx.db.team.findFirst({
    where: { OR: [{ id: idOrKey }, { key: idOrKey }], removedAt: null },
  });
  if (!team) throw notFound('team', idOrKey);
  const teamId = team.id;

  await changeHolder(tx, escalation, null);
  // If it is overdue, it climbs again: to the lead of its new team.
  await tx.db.escalation.update({
    where: { id },
    data: { teamId, climbedAt: null, climbedToId: null },
  });
  const data = { to: team.name, holderId: null, teamId };
  tx.emit({ type: 'escalation.transferred', subjectId: id, caseId, data });
}
