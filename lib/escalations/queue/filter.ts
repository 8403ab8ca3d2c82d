import { activeSupervisor } from '@/lib/approvals/rules';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { casesMatching } from '@/lib/search/cases-matching';
import { rankOf } from '@/lib/teams/words';
import type { QueueFilters } from './schema';

/** What the list and its counts share, as conditions that must all hold. */
export async function toConditions(
  ctx: Context,
  { q, case: key, trigger, team, tag, priority, overdue, unanswered, approval }: QueueFilters,
): Promise<Prisma.EscalationWhereInput[]> {
  return [
    { trigger, priority: priority && rankOf(priority) },
    key ? { case: { key } } : {},
    team ? { team: { key: team } } : {},
    tag ? { tags: { has: tag } } : {},
    overdue ? { status: { in: ['open', 'claimed'] }, dueAt: { lt: ctx.now } } : {},
    unanswered ? { customerWroteAt: { not: null } } : {},
    approval ? approvedOnceByAnother(ctx.actor.id) : {},
    q ? { case: await casesMatching(ctx, q) } : {},
  ];
}

function approvedOnceByAnother(actorId: string | null): Prisma.EscalationWhereInput {
  const person = { ...activeSupervisor, id: { not: actorId ?? undefined } };
  return { proposals: { some: { status: 'pending', approvals: { some: { person } } } } };
}

export function heldByOrClimbedTo(personId: string): Prisma.EscalationWhereInput {
  return { OR: [{ holderId: personId }, { climbedToId: personId }] };
}
