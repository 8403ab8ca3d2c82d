import { operation } from '@/lib/core/operation';
import { lockEscalation } from '@/lib/escalations/begin-move';
import { resurface } from '@/lib/escalations/resume';
import { transact, type Transaction } from '@/lib/events/transact';
import { viewReply } from './read-replies';
import type { Delivery } from './schema';

/** The latest report stands, because mail can bounce after it was accepted. A repeat is harmless. */
export const reportDelivery = operation(
  'replies.deliver',
  (ctx, { id, status, ...report }: Delivery & { id: string }) =>
    transact(ctx, async (tx) => {
      const { escalationId } = await viewReply(tx, id);
      const escalation = await lockEscalation(tx, escalationId);
      const { caseId } = escalation;

      const failure = status === 'failed' ? report.failure : null;
      const { count } = await tx.db.reply.updateMany({
        where: { id, status: { not: status } },
        data: { status, failure },
      });
      if (count === 0) return viewReply(tx, id);

      tx.emit({ type: `reply.${status}`, subjectId: id, caseId, data: { escalationId, failure } });
      if (status === 'failed') {
        // A case has one unfinished escalation at most, and each shows all of the case's replies.
        const unfinished = await tx.db.escalation.findUnique({ where: { activeCaseId: caseId } });
        await resurface(tx, unfinished ?? escalation, 'reply_failed');
      }
      await markFailure(tx, caseId, status);
      return viewReply(tx, id);
    }),
);

/** A reply that arrives after all takes the mark away, unless another has failed too. */
async function markFailure(
  tx: Transaction,
  caseId: string,
  status: Delivery['status'],
): Promise<void> {
  const failed = { escalation: { caseId }, status: 'failed' } as const;
  if (status === 'delivered' && (await tx.db.reply.count({ where: failed })) > 0) return;

  await tx.db.escalation.updateMany({
    where: { activeCaseId: caseId },
    data: { replyFailedAt: status === 'failed' ? tx.now : null },
  });
}
