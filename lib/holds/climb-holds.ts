import type { Context } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { findDomains } from '@/lib/sources/domains';
import { candidatesFor, forView, type HoldRow, viewHold } from './hold-view';
import { lockHold } from './lock-hold';
import { aboutHold, nextDeadline } from './store-hold';

/** For a timer. An unanswered hold goes to each deputy in turn, and stays with the last. */
export async function climbHolds(ctx: Context): Promise<void> {
  const due = await ctx.db.hold.findMany({
    where: { climbAt: { lte: ctx.now } },
    select: { id: true },
    orderBy: { climbAt: 'asc' },
    take: 100,
  });
  for (const { id } of due) {
    await transact(ctx, async (tx) => {
      const hold = await lockHold(tx, id);
      if (hold.climbAt && hold.climbAt <= tx.now) await climb(tx, hold);
    });
  }
}

async function climb(tx: Transaction, hold: HoldRow): Promise<void> {
  const { id, domainKey, dueAt, climbAt } = hold;
  const { owner } = await viewHold(tx, hold);
  const domains = await findDomains(tx, domainKey ? [domainKey] : []);
  const deputies = domains
    .flatMap((domain) => candidatesFor(hold, domain))
    .filter(({ role }) => role === 'deputy');
  const next = deputies[deputies.findIndex(({ email }) => email === owner) + 1];

  const row = await tx.db.hold.update({
    where: { id },
    data: {
      // Even without a deputy: one may be named, or a term may begin.
      climbAt: await nextDeadline(tx, domainKey),
      ...(next && { assigneeEmail: next.email, climbedAt: tx.now }),
    },
    include: forView,
  });
  const about = await aboutHold(tx, row);
  if (next) tx.emit({ type: 'hold.climbed', ...about });
  else if (climbAt?.getTime() === dueAt?.getTime()) tx.emit({ type: 'hold.overdue', ...about });
}
