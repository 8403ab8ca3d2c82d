import type { Context } from '@/lib/core/operation';
import { later } from '@/lib/core/time';
import { Prisma } from '@/lib/db/client';
import { sampleCutoff } from '@/lib/documents/periods';
import { DUE_SOON, type Queue } from './rules';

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
    case 'dispute':
      return Prisma.sql`(status = 'pending' AND kind = 'settlement')`;
  }
}

/** Nobody is handed the second review of a document that they have had to do with. */
export function isOpenTo({ actor }: Context): Prisma.Sql {
  return Prisma.sql`${actor.id ?? ''} <> ALL("keptFrom")`;
}

export const queueOrder: Record<Queue, Prisma.Sql> = {
  risk: Prisma.sql`"riskGroup", "rankAt", "lowestConfidence", "documentKey" COLLATE "C"`,
  sample: Prisma.sql`"sampleOrder"`,
  opinion: Prisma.sql`"askedAt"`,
  dispute: Prisma.sql`"createdAt"`,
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
