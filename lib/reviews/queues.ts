import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { sampleCutoff } from '@/lib/documents/periods';
import type { Queue } from './rules';
import type { reviewCounts } from './schema';

/** The condition on a row of Review for being in a queue. */
export function inQueue(queue: Queue, now: Date): Prisma.Sql {
  return queue === 'risk'
    ? Prisma.sql`(status = 'pending' AND "riskGroup" IS NOT NULL)`
    : Prisma.sql`(status = 'pending' AND "sampleOrder" IS NOT NULL
        AND "createdAt" > ${sampleCutoff(now)})`;
}

export const queueOrder: Record<Queue, Prisma.Sql> = {
  risk: Prisma.sql`"riskGroup", "rankAt", "lowestConfidence", "documentKey" COLLATE "C"`,
  sample: Prisma.sql`"sampleOrder"`,
};

export async function countReviews({ db, now }: Context): Promise<z.input<typeof reviewCounts>> {
  const risk = inQueue('risk', now);
  const sample = inQueue('sample', now);
  const [counts] = await db.$queryRaw<[z.input<typeof reviewCounts>]>`
    SELECT count(*)::int AS pending,
      count(*) FILTER (WHERE ${risk})::int AS risk,
      count(*) FILTER (WHERE ${sample})::int AS sample,
      min("createdAt") AS "oldestPendingAt",
      EXISTS (SELECT FROM "Extractor") AS "any"
    FROM "Review"
    WHERE ${risk} OR ${sample}`;
  return counts;
}
