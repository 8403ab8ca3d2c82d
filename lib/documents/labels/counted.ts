import { Prisma } from '@/lib/db/client';
import { sampleCutoff, windowStart } from '../periods';
import { inValidationSet, sampleOf, type Subject, values } from './label-sql';

const { sql } = Prisma;

/** The type has no sample left in its queue, so the order in which they were reviewed is moot. */
export function isCaughtUp(documentType: Prisma.Sql | string, now: Date): Prisma.Sql {
  // In the order of the index. For EXISTS, the planner would scan the table in hope of an early hit.
  return sql`((
    SELECT TRUE FROM "Sample" AS queued
    WHERE queued."documentType" = ${documentType} AND queued."labelledAt" IS NULL
      AND queued."receivedAt" > ${sampleCutoff(now)}
    ORDER BY queued."labelledAt", queued."receivedAt" LIMIT 1) IS NULL)`;
}

/** On a row with `hadTurn`. `isAged` says that it is too old for the sample queue. */
export function isCounted(documentType: string, isAged: Prisma.Sql, now: Date): Prisma.Sql {
  return sql`("hadTurn" OR ${isAged} OR ${isCaughtUp(documentType, now)})`;
}

/** The rows of `values` that feed a subject's statistics now. It reads every one of its labels. */
export function countedValues(
  basis: 'production' | 'validation',
  subject: Subject,
  now: Date,
): Prisma.Sql {
  if (basis === 'validation') return values(inValidationSet(subject));

  const inWindow = sql`${sampleOf(subject)} AND s."receivedAt" > ${windowStart(now)}`;
  return sql`
    SELECT * FROM (${values(inWindow)}) AS value
    WHERE ${isCounted(subject.documentType, sql`"receivedAt" <= ${sampleCutoff(now)}`, now)}`;
}
