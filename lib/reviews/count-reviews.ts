import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { HOUR, later } from '@/lib/core/time';
import { Prisma } from '@/lib/db/client';
import { sampleCutoff } from '@/lib/documents/periods';
import { inQueue, isOpenTo } from './queues';
import { isForLeads, queues } from './rules';
import type { reviewCounts } from './schema';

const { sql } = Prisma;

type Counts = z.input<typeof reviewCounts>;

/** On a row of Review: ReviewTally leaves it out. */
const isUntallied = sql`("askedAt" IS NOT NULL OR kind IN ('second', 'settlement'))`;

/** It leaves out what the actor could never be handed. Samples of the hour that is just ageing out are counted one by one. */
export async function countReviews(ctx: Context): Promise<Counts> {
  const isLead = can(ctx.actor, 'reviews.settle');
  const [risk, sample, opinion, dispute] = queues.map((queue) =>
    isLead || !isForLeads(queue) ? inQueue(queue, ctx.now) : sql`FALSE`,
  );
  const edge = new Date(Math.floor(sampleCutoff(ctx.now).getTime() / HOUR) * HOUR);
  const oldest = (queue: Prisma.Sql | undefined): Prisma.Sql =>
    sql`(SELECT "createdAt" FROM "Review" WHERE ${queue} AND NOT ${isUntallied} ORDER BY 1 LIMIT 1)`;

  const [counts] = await ctx.db.$queryRaw<[Counts]>`
    WITH parts AS (
      SELECT reviews, "isRisk" AS risk, "sampleHour" > ${edge} AS sample, FALSE AS opinion,
        FALSE AS dispute, NULL AS "createdAt"
      FROM "ReviewTally" WHERE "sampleHour" <> ${edge}
      UNION ALL
      SELECT 1, ${risk}, ${sample}, ${opinion}, ${dispute}, "createdAt" FROM "Review"
      WHERE status = 'pending' AND ${isOpenTo(ctx)} AND (${isUntallied}
        OR "sampleOrder" IS NOT NULL AND "createdAt" >= ${edge} AND "createdAt" < ${later(edge, HOUR)}))
    SELECT coalesce(sum(reviews), 0)::int AS pending,
      coalesce(sum(reviews) FILTER (WHERE risk), 0)::int AS risk,
      coalesce(sum(reviews) FILTER (WHERE sample), 0)::int AS sample,
      coalesce(sum(reviews) FILTER (WHERE opinion), 0)::int AS opinion,
      coalesce(sum(reviews) FILTER (WHERE dispute), 0)::int AS dispute,
      least(min("createdAt"), ${oldest(risk)}, ${oldest(sample)}) AS "oldestPendingAt",
      EXISTS (SELECT FROM "Extractor") AS "any"
    FROM parts WHERE risk OR sample OR opinion OR dispute`;
  return counts;
}

/** For a timer. */
export async function sumReviewTally({ db }: Context): Promise<void> {
  await db.$executeRaw`
    WITH taken AS (
      DELETE FROM "ReviewTally" WHERE id IN (
        SELECT id FROM "ReviewTally"
        WHERE "sampleHour" IN (SELECT "sampleHour" FROM "ReviewTally" WHERE NOT "isSummed")
        FOR UPDATE SKIP LOCKED)
      RETURNING *)
    INSERT INTO "ReviewTally" ("isRisk", "sampleHour", reviews, "isSummed")
    SELECT "isRisk", "sampleHour", sum(reviews), TRUE FROM taken
    GROUP BY 1, 2 HAVING sum(reviews) <> 0`;
}
