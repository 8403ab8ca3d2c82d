import { newId } from '@/lib/core/ids';
import { actingPerson, operation } from '@/lib/core/operation';
import { beginMove } from '@/lib/escalations/begin-move';
import { nothingOwed } from '@/lib/escalations/queue/nothing-owed';
import { transact } from '@/lib/events/transact';
import { viewReply } from './read-replies';
import type { NewReply } from './schema';

/** The event is the way out: the integrator reads it from the feed and carries it to the customer. */
export const sendReply = operation(
  'escalations.work',
  (ctx, { id: escalationId, text }: NewReply & { id: string }) =>
    transact(ctx, async (tx) => {
      const { caseId } = await beginMove(tx, escalationId, 'reply');
      const { id } = await tx.db.reply.create({
        data: {
          id: newId('rep'),
          escalationId,
          authorId: actingPerson(tx).id,
          text,
          status: 'pending',
          createdAt: tx.now,
        },
      });
      await tx.db.escalation.update({ where: { id: escalationId }, data: nothingOwed });
      tx.emit({ type: 'reply.created', subjectId: id, caseId, data: { escalationId, text } });
      return viewReply(tx, id);
    }),
);
