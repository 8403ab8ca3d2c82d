import { invalid } from '@/lib/core/error';
import { limits } from '@/lib/core/limits';
import { type Context, operation } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import { transact } from '@/lib/events/transact';
import { beginMove, claimIfOpen, lockEscalation } from './begin-move';
import { viewEscalation } from './escalation-view';
import type { Snooze } from './move-schema';
import { resurface } from './resume';

export const snoozeEscalation = operation(
  'escalations.work',
  (ctx, { id, until }: Snooze & { id: string }) =>
    transact(ctx, async (tx) => {
      if (until <= tx.now || until > later(tx.now, limits.snoozeDays * DAY)) {
        const detail = `Choose a time within the next ${limits.snoozeDays} days.`;
        throw invalid({ pointer: '/until', detail });
      }
      const escalation = await beginMove(tx, id, 'snooze');
      if (!escalation.holder) await claimIfOpen(tx, escalation);

      await tx.db.escalation.update({
        where: { id },
        data: { status: 'snoozed', snoozedUntil: until, version: { increment: 1 } },
      });
      const { caseId } = escalation;
      tx.emit({ type: 'escalation.snoozed', subjectId: id, caseId, data: { until } });
      return viewEscalation(tx, id);
    }),
);

/** The timer's part. Each is checked again under its lock, so that it wakes once. */
export async function wakeSnoozed(ctx: Context): Promise<void> {
  const due = await ctx.db.escalation.findMany({
    where: { status: 'snoozed', snoozedUntil: { lte: ctx.now } },
    select: { id: true },
    take: limits.pageSize,
  });
  for (const { id } of due) {
    await transact(ctx, async (tx) => {
      const escalation = await lockEscalation(tx, id);
      const { snoozedUntil } = escalation;
      if (snoozedUntil && snoozedUntil <= tx.now) await resurface(tx, escalation, 'time');
    });
  }
}
