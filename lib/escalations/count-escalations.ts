import { z } from 'zod';
import { instant } from '@/lib/core/fields';
import type { Context } from '@/lib/core/operation';
import { unfinishedStatuses } from './words';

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

export async function countEscalations(ctx: Context): Promise<z.input<typeof escalationCounts>> {
  const { db, actor, now } = ctx;
  const [counts] = await db.$queryRaw<[z.input<typeof escalationCounts>]>`
    SELECT count(*)::int AS active,
      count(*) FILTER (WHERE status = 'open')::int AS unclaimed,
      count(*) FILTER (WHERE "holderId" = ${actor.id})::int AS mine,
      count(*) FILTER (WHERE status = 'claimed' AND "holderId" = ${actor.id})::int AS "claimedByMe",
      count(*) FILTER (WHERE status = 'snoozed')::int AS snoozed,
      count(*) FILTER (WHERE status <> 'snoozed' AND "climbedToId" = ${actor.id}
        AND "holderId" IS DISTINCT FROM ${actor.id})::int AS "climbedToMe",
      count(*) FILTER (WHERE status = 'open'
        OR status = 'claimed' AND ${actor.id} IN ("holderId", "climbedToId"))::int AS "needsMe",
      count(*) FILTER (WHERE status = 'open' AND "dueAt" < ${now})::int AS overdue,
      min("waitingSince") FILTER (WHERE status = 'open') AS "oldestUnclaimedAt",
      EXISTS (SELECT FROM "Escalation") AS "any"
    FROM "Escalation"
    WHERE status = ANY(${unfinishedStatuses}::"EscalationStatus"[])`;
  return counts;
}
