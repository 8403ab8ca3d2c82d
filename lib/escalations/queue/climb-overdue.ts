import { activeSupervisor } from '@/lib/approvals/rules';
import { lockCase } from '@/lib/cases/lock-case';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';

/** The rest wait for the next turn, so that a backlog does not hold up other timers. */
const CLIMBS_A_TURN = 100;

/** Overdue, and either it has not climbed or the lead that it climbed to is gone. */
function dueToClimb(now: Date): Prisma.EscalationWhereInput {
  return {
    status: { in: ['open', 'claimed'] },
    dueAt: { lt: now },
    OR: [{ climbedAt: null }, { climbedTo: { NOT: activeSupervisor } }],
  };
}

/**
 * Brings each overdue escalation to its team's lead, or to every supervisor where there is none.
 * Its status, holder and version stay, so nobody loses work or has a decision refused.
 */
export async function climbOverdue(ctx: Context): Promise<void> {
  const due = await ctx.db.escalation.findMany({
    where: dueToClimb(ctx.now),
    select: { id: true, caseId: true },
    orderBy: { dueAt: 'asc' },
    take: CLIMBS_A_TURN,
  });
  for (const { id, caseId } of due) await transact(ctx, (tx) => climb(tx, id, caseId));
}

async function climb(tx: Transaction, id: string, caseId: string): Promise<void> {
  await lockCase(tx, caseId);
  const leads = { where: { lead: true, person: activeSupervisor }, select: { person: true } };
  const { team } = await tx.db.escalation.findUniqueOrThrow({
    where: { id },
    select: { team: { select: { key: true, members: leads } } },
  });
  const to = team?.members[0]?.person ?? null;

  const { count } = await tx.db.escalation.updateMany({
    where: { id, ...dueToClimb(tx.now) },
    data: { climbedAt: tx.now, climbedToId: to?.id ?? null },
  });
  if (count === 0) return;
  const data = { to, team: team?.key ?? null };
  tx.emit({ type: 'escalation.climbed', subjectId: id, caseId, data });
}
