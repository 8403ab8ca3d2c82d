import { HoldpointError, notFound } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { forView, toNoticeView } from './notice-view';

export const acknowledgeNotice = operation('holds.close', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    const { email, name } = actingPerson(tx);
    const { count } = await tx.db.notice.updateMany({
      where: { id, acknowledgedAt: null, recipients: { has: email } },
      data: { acknowledgedAt: tx.now, acknowledgedByName: name },
    });
    const row = await tx.db.notice.findUnique({ where: { id }, include: forView });
    if (!row) throw notFound('notice', id);

    const notice = toNoticeView(tx, row);
    if (!notice.mine) {
      throw new HoldpointError('forbidden', `This notice is for ${row.recipients.join(', ')}.`);
    }
    if (count > 0) {
      const caseId = row.caseId ?? undefined;
      tx.emit({ type: 'notice.acknowledged', subjectId: id, caseId, data: notice });
    }
    return notice;
  }),
);
