import { HoldpointError, refuseIf } from '@/lib/core/error';
import { type MarkColumns, type Marking, unmarked } from '@/lib/core/mark';
import { actingPerson, type Context, operation } from '@/lib/core/operation';
import { lockEscalation } from '@/lib/escalations/begin-move';
import { viewEscalation } from '@/lib/escalations/escalation-view';
import { transact } from '@/lib/events/transact';
import { forView, viewHold } from '@/lib/holds/hold-view';
import type { HoldView } from '@/lib/holds/schema';
import { lockHold } from '@/lib/holds/lock-hold';
import { whyNotMark } from '@/lib/holds/moves';

interface Subject {
  id: string;
}

export const markEscalation = operation(
  'escalations.work',
  (ctx, { id, reason }: Subject & Marking) => setOnEscalation(ctx, id, markedBy(ctx, reason)),
);

export const unmarkEscalation = operation('escalations.work', (ctx, { id }: Subject) =>
  setOnEscalation(ctx, id, unmarked),
);

export const markHold = operation('holds.close', (ctx, { id, reason }: Subject & Marking) =>
  setOnHold(ctx, id, markedBy(ctx, reason)),
);

export const unmarkHold = operation('holds.close', (ctx, { id }: Subject) =>
  setOnHold(ctx, id, unmarked),
);

function markedBy(ctx: Context, markReason: string | null): MarkColumns {
  return { markedAt: ctx.now, markedByName: actingPerson(ctx).name, markReason };
}

function setOnEscalation(
  ctx: Context,
  id: string,
  data: MarkColumns,
): ReturnType<typeof viewEscalation> {
  return transact(ctx, async (tx) => {
    const { caseId, finishedAt, markedAt } = await lockEscalation(tx, id);
    if (data.markedAt && !finishedAt) {
      throw new HoldpointError('wrong_state', 'Finish the escalation before you mark it.');
    }
    if (data.markedAt || markedAt) {
      await tx.db.escalation.update({ where: { id }, data });
      const about = { subjectId: id, caseId, data: { reason: data.markReason } };
      tx.emit(
        data.markedAt
          ? { ...about, type: 'escalation.marked_unnecessary' }
          : { ...about, type: 'escalation.unmarked', data: {} },
      );
    }
    return viewEscalation(tx, id);
  });
}

function setOnHold(ctx: Context, id: string, data: MarkColumns): Promise<HoldView> {
  return transact(ctx, async (tx) => {
    const row = await lockHold(tx, id);
    const before = await viewHold(tx, row);
    refuseIf(whyNotMark(before));
    if (!data.markedAt && !row.markedAt) return before;

    const about = {
      subjectId: id,
      caseId: row.caseId,
      data: { title: before.title, reason: data.markReason },
    };
    tx.emit(
      data.markedAt ? { ...about, type: 'hold.marked_false' } : { ...about, type: 'hold.unmarked' },
    );
    return viewHold(tx, await tx.db.hold.update({ where: { id }, data, include: forView }));
  });
}
