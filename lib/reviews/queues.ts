import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { later } from '@/lib/core/time';
import { Prisma } from '@/lib/db/client';
import { sampleCutoff } from '@/lib/documents/periods';
import { DUE_SOON, type Queue } from './rules';
import type { reviewCounts } from './schema';

/** The condition on a row of Review for being in a queue. */
export function inQueue(queue: Queue, now: Date): Prisma.Sql {
  switch (queue) {
    case 'risk':
      return Prisma.sql`(status = 'pending' AND "askedAt" IS NULL AND "riskGroup" IS NOT NULL)`;
    case 'sample':
      return Prisma.sql`(status = 'pending' AND "askedAt" IS NULL AND "sampleOrder" IS NOT NULL
        AND "createdAt" > ${sampleCutoff(now)})`;
    case 'opinion':
      return Prisma.sql`(status = 'pending' AND "askedAt" IS NOT NULL)`;
  }
}

export const queueOrder: Record<Queue, Prisma.Sql> = {
  risk: Prisma.sql`"riskGroup", "rankAt", "lowestConfidence", "documentKey" COLLATE "C"`,
  sample: Prisma.sql`"sampleOrder"`,
  opinion: Prisma.sql`"askedAt"`,
};

export interface Stretch {
  where: Prisma.Sql;
  order: Prisma.Sql;
}

/** A queue from front to back. Its order changes with time, but each stretch has an index. */
export function stretchesOf(queue: Queue, now: Date): Stretch[] {
  const order = queueOrder[queue];
  if (queue !== 'risk') return [{ where: Prisma.sql`TRUE`, order }];

  return [0, 1].flatMap((group) => [
    {
      where: Prisma.sql`"riskGroup" = ${group} AND "dueAt" <= ${later(now, DUE_SOON)}`,
      order: Prisma.sql`"dueAt", ${order}`,
    },
    { where: Prisma.sql`"riskGroup" = ${group}`, order },
  ]);
}

type Counts = z.input<typeof reviewCounts>;

export async function countReviews({ db, now, actor }: Context): Promise<Counts> {
  const risk = inQueue('risk', now);
  const sample = inQueue('sample', now);
  const opinion = can(actor, 'reviews.settle') ? inQueue('opinion', now) : Prisma.sql`FALSE`;
  const [counts] = await db.$queryRaw<[Counts]>`
    SELECT count(*)::int AS pending,
      count(*) FILTER (WHERE ${risk})::int AS risk,
      count(*) FILTER (WHERE ${sample})::int AS sample,
      count(*) FILTER (WHERE ${opinion})::int AS opinion,
      min("createdAt") AS "oldestPendingAt",
      EXISTS (SELECT FROM "Extractor") AS "any"
    FROM "Review"
    WHERE ${risk} OR ${sample} OR ${opinion}`;
  return counts;
}
