import { z } from 'zod';
import { instant } from '@/lib/core/fields';
import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';

const { sql } = Prisma;

export const escalationCounts = z.object({
  active: z.int().describe('Unfinished, whether claimed or not.'),
  unclaimed: z.int(),
  mine: z.int(),
  claimedByMe: z.int().describe('Held by the caller, and not snoozed.'),
  snoozed: z.int(),
  climbedToMe: z.int().describe('Not snoozed, and not held by the caller.'),
  needsMe: z.int().describe('Unclaimed, or else claimed by the caller or climbed to them.'),
  overdue: z.int().describe('Unclaimed and past their deadline.'),
  oldestUnclaimedAt: instant.nullable(),
  any: z.boolean().describe('Whether one has ever arrived.'),
});

/** Each count reads one index, and never the table. */
export async function countEscalations(ctx: Context): Promise<z.input<typeof escalationCounts>> {
  const { db, actor, now } = ctx;
  const count = (where: Prisma.Sql): Prisma.Sql =>
    sql`(SELECT count(*)::int FROM "Escalation" WHERE ${where})`;
  const isHeld = sql`"holderId" = ${actor.id}`;
  const hasClimbed = sql`"climbedToId" = ${actor.id} AND "holderId" IS DISTINCT FROM ${actor.id}`;

  const [counts] = await db.$queryRaw<[z.input<typeof escalationCounts>]>`
    WITH counts AS MATERIALIZED (
      SELECT ${count(sql`status = 'open'`)} AS unclaimed,
        ${count(sql`status = 'snoozed'`)} AS snoozed,
        ${count(sql`status = 'claimed' AND ${isHeld}`)} AS "claimedByMe")
    SELECT *, unclaimed + snoozed + ${count(sql`status = 'claimed'`)} AS active,
      ${count(sql`status IN ('open', 'claimed', 'snoozed') AND ${isHeld}`)} AS mine,
      ${count(sql`status IN ('open', 'claimed') AND ${hasClimbed}`)} AS "climbedToMe",
      unclaimed + "claimedByMe" + ${count(sql`status = 'claimed' AND ${hasClimbed}`)} AS "needsMe",
      ${count(sql`status = 'open' AND "dueAt" < ${now}`)} AS overdue,
      (SELECT min("waitingSince") FROM "Escalation" WHERE status = 'open') AS "oldestUnclaimedAt",
      EXISTS (SELECT FROM "Escalation") AS "any"
    FROM counts`;
  return counts;
}
