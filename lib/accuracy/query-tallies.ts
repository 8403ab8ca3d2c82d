import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { sampleCutoff, utcDay, windowStart } from '@/lib/documents/periods';
import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import type { Arrivals, Labels, Subject } from './estimate';
import type { Basis } from './schema';

/** The database adds up documents that are alike, so that only a few rows leave it. */
export function queryLabels(ctx: Context, basis: Basis, subject: Subject): Promise<Labels[]> {
  const population = basis === 'production' ? samples(ctx, subject) : validationSet(subject);
  // A sample's fields are unknown until it is reviewed; a validation set scores only its truths.
  const scored = basis === 'production' ? Prisma.sql`TRUE` : Prisma.sql`score IS NOT NULL`;

  return ctx.db.$queryRaw<Labels[]>`
    SELECT segment, accepted, counted, reviewed, overdue, "right", wrong, unknown,
      count(*)::int AS documents, sum(weight) AS "weightSum",
      sum(weight * weight) AS "weightSquares", max(weight) AS "weightMax"
    FROM (${population}) AS document, LATERAL (
      SELECT coalesce(segment, ${WHOLE_DOCUMENT}) AS segment,
        count(*) FILTER (WHERE score = 'right')::int AS "right",
        count(*) FILTER (WHERE score = 'wrong')::int AS wrong,
        count(*) FILTER (WHERE score = 'unknown' OR score IS NULL)::int AS unknown
      FROM "Field" WHERE "documentId" = document.id AND ${scored}
      GROUP BY ROLLUP ("Field".segment)) AS tally
    GROUP BY segment, accepted, counted, reviewed, overdue, "right", wrong, unknown`;
}

/** Rollups go by day, so these reach back to the start of the window's first day. */
export function queryArrivals({ db, now }: Context, subject: Subject): Promise<Arrivals[]> {
  return db.$queryRaw<Arrivals[]>`
    SELECT segment, route = 'accepted' AS accepted,
      sum(documents)::int AS documents, max(heaviest) AS heaviest
    FROM "ArrivalRollup"
    WHERE "documentType" = ${subject.documentType} AND extractor = ${subject.extractor}
      AND day >= ${utcDay(windowStart(now))}::date
    GROUP BY segment, route`;
}

function samples({ now }: Context, { documentType, extractor }: Subject): Prisma.Sql {
  const cutoff = sampleCutoff(now);
  const caughtUp = Prisma.sql`NOT EXISTS (
    SELECT FROM "Sample"
    WHERE "documentType" = ${documentType} AND "labelledAt" IS NULL AND "receivedAt" > ${cutoff})`;

  return Prisma.sql`
    SELECT d.id, d.route = 'accepted' AS accepted, 1 / s.rate AS weight,
      s."turnAt" IS NOT NULL OR s."receivedAt" <= ${cutoff} OR ${caughtUp} AS counted,
      s."labelledAt" IS NOT NULL AS reviewed,
      s."labelledAt" IS NULL AND s."receivedAt" <= ${cutoff} AS overdue
    FROM "Sample" s JOIN "Document" d ON d.id = s."documentId"
    WHERE s."documentType" = ${documentType} AND s.extractor = ${extractor}
      AND s."receivedAt" > ${windowStart(now)}`;
}

function validationSet({ documentType, extractor }: Subject): Prisma.Sql {
  return Prisma.sql`
    SELECT id, FALSE AS accepted, 1::float8 AS weight,
      TRUE AS counted, TRUE AS reviewed, FALSE AS overdue
    FROM "Document"
    WHERE "documentType" = ${documentType} AND route = 'validation' AND extractor = ${extractor}`;
}
