import type { Context } from '@/lib/core/operation';

const RECENT_SAMPLES = 100;
const ENOUGH_REVIEWS = 5;

/**
 * The median seconds from a person's last submission to that of a sample of this type, or null
 * with too few. A longer gap than ten minutes is a break, and one under a second is a program.
 */
export async function measurePace({ db }: Context, documentType: string): Promise<number | null> {
  const [{ seconds, reviews }] = await db.$queryRaw<[{ seconds: number; reviews: number }]>`
    SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY gap) AS seconds, count(*)::int AS reviews
    FROM (
      SELECT "documentId" FROM "Sample"
      WHERE "documentType" = ${documentType} AND "labelledAt" IS NOT NULL
      ORDER BY "labelledAt" DESC LIMIT ${RECENT_SAMPLES}) AS recent
    JOIN "Review" r USING ("documentId"),
    LATERAL (
      SELECT extract(epoch FROM r."submittedAt" - max("submittedAt"))::float8 AS gap FROM "Review"
      WHERE "holderId" = r."holderId" AND "submittedAt" < r."submittedAt") AS previous
    WHERE r.kind = 'first' AND gap BETWEEN 1 AND 600`;
  return reviews >= ENOUGH_REVIEWS ? seconds : null;
}
