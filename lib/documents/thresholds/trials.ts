import { Prisma } from '@/lib/db/client';
import { inValidationSet, type Subject } from '../labels/label-sql';
import type { Basis } from './schema';

const { sql } = Prisma;

// A trial is one document in one segment. Whether it is one never depends on its label, so it can
// be counted as it comes. A value that the machine missed has no confidence, and spoils no trial.

const conditions: Record<Basis, Prisma.Sql> = {
  // Keeping only the draws that either route would have sampled makes the trials need no weights.
  production: sql`d."drawU" < least(d."acceptedRate", d."reviewRate")
    AND bool_and(f.confidence IS NOT NULL OR f.verdict IS NOT DISTINCT FROM 'missed')`,
  // A column that is labelled in part cannot show that the document is right there.
  validation: sql`bool_and(f.truth IS NOT NULL AND (f.confidence IS NOT NULL OR f.value IS NULL))`,
};

/** A row for each segment of the documents `d` that are chosen, and whether it is a trial. */
export function candidates(basis: Basis, chosen: Prisma.Sql): Prisma.Sql {
  return sql`
    SELECT d.id, d."documentType", d.extractor, f.segment,
      cardinality(d.flags) = 0 AND count(f.confidence) > 0 AND ${conditions[basis]}
        AND bool_and(kept."restartedAt" IS NULL OR d."receivedAt" > kept."restartedAt") AS "isTrial"
    FROM "Document" AS d
    JOIN "Field" AS f ON f."documentId" = d.id
    LEFT JOIN "SegmentTrials" AS kept
      ON (kept."documentType", kept.extractor, kept.segment)
        = (d."documentType", d.extractor, f.segment)
    WHERE ${chosen}
    GROUP BY d.id, f.segment`;
}

/** Chooses all the documents that can be trials of a type and extractor. */
export function everyDocument(basis: Basis, { documentType, extractor }: Subject): Prisma.Sql {
  return basis === 'validation'
    ? inValidationSet({ documentType, extractor })
    : sql`d.id IN (
        SELECT "documentId" FROM "Sample"
        WHERE "documentType" = ${documentType} AND extractor = ${extractor} AND "turnAt" IS NOT NULL)`;
}

/** Adds documents to their segments' counters, and returns those. */
export function raiseCounters(basis: Basis, documentIds: string[]): Prisma.Sql {
  const column = Prisma.raw(basis);
  // The row also shows that a segment is in a validation set, which no rollup of arrivals does.
  const listed = basis === 'validation' ? sql`TRUE` : sql`"isTrial"`;
  return sql`
    INSERT INTO "SegmentTrials" AS counter ("documentType", extractor, segment, ${column})
    SELECT "documentType", extractor, segment, count(*) FILTER (WHERE "isTrial")
    FROM (${candidates(basis, sql`d.id = ANY(${documentIds}::text[])`)}) AS candidate
    WHERE ${listed}
    GROUP BY "documentType", extractor, segment
    ON CONFLICT ("documentType", extractor, segment)
      DO UPDATE SET ${column} = counter.${column} + excluded.${column}
    RETURNING *`;
}
