import type { Context } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { Prisma } from '@/lib/db/client';

/** A query for the `documentId` of each second review that the actor holds or has set aside. */
export function heldForSecondLook({ actor }: Context): Prisma.Sql {
  return Prisma.sql`SELECT "documentId" FROM "Review"
    WHERE "holderId" = ${actor.id} AND "submittedAt" IS NULL
      AND status = 'pending' AND kind = 'second'`;
}

/** Those documents and their earlier reviews, whose events would give the first verdicts away. */
export async function findHiddenSubjects(ctx: Context): Promise<string[]> {
  if (!can(ctx.actor, 'reviews.work')) return [];
  const earlier = await ctx.db.$queryRaw<{ id: string; documentId: string }[]>`
    SELECT id, "documentId" FROM "Review"
    WHERE "documentId" = ANY(ARRAY(${heldForSecondLook(ctx)})) AND status <> 'pending'`;
  return earlier.flatMap(({ id, documentId }) => [id, documentId]);
}
