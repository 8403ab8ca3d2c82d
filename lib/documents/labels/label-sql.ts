import { Prisma } from '@/lib/db/client';
import { WHOLE_DOCUMENT } from '../values';

// What statistics make of stored documents. Each takes a condition on a row `d` of Document and its
// row `s` of Sample. Only samples and validation documents come through, so no other review counts.

const { sql } = Prisma;

/** Labels, calibration and thresholds belong to one type and one extractor. */
export interface Subject {
  documentType: string;
  extractor: string;
}

/** In place of a bin of confidence, for figures on all values. */
export const EVERY_BIN = -1;

export function withIds(documentIds: string[]): Prisma.Sql {
  return sql`d.id = ANY(${documentIds}::text[])`;
}

export function inValidationSet({ documentType, extractor }: Subject): Prisma.Sql {
  return sql`d."documentType" = ${documentType} AND d.route = 'validation'
    AND d.extractor = ${extractor}`;
}

export function sampleOf({ documentType, extractor }: Subject): Prisma.Sql {
  return sql`s."documentType" = ${documentType} AND s.extractor = ${extractor}`;
}

/**
 * `routeDocument` for a validation document, without its type's checks, kinds and repeats. A field
 * that has only a truth was left out by the machine, so in production no threshold would see it.
 */
const wouldBeAccepted = sql`cardinality(d.flags) = 0 AND coalesce((
  SELECT bool_and(EXISTS (
    SELECT FROM "Threshold" t
    WHERE t."documentType" = d."documentType" AND t.extractor = d.extractor
      AND t."endedAt" IS NULL AND t."suspendedAt" IS NULL
      AND t.segment = f.segment AND t.confidence <= f.confidence))
  FROM "Field" f WHERE f."documentId" = d.id
    AND (f.value IS NOT NULL OR f.confidence IS NOT NULL OR f.truth IS NULL)), FALSE)
  AND NOT EXISTS (
    SELECT FROM "FieldRule" r
    WHERE r."documentType" = d."documentType" AND r.required AND (
      SELECT bool_and(coalesce(value, '') ~ '\\S') FROM "Field"
      WHERE "documentId" = d.id AND segment = r.segment) IS NOT TRUE)`;

function documents(where: Prisma.Sql): Prisma.Sql {
  return sql`
    SELECT d.id, d."documentType", d.extractor, d."receivedAt", coalesce(1 / s.rate, 1) AS weight,
      CASE d.route WHEN 'validation' THEN 'validation' ELSE 'production' END::"Basis" AS basis,
      CASE d.route WHEN 'validation' THEN ${wouldBeAccepted} ELSE d.route = 'accepted' END
        AS accepted,
      d.route = 'validation' OR s."turnAt" IS NOT NULL AS "hadTurn",
      CASE WHEN s."disputedAt" IS NOT NULL THEN 'disputed'
        WHEN d.route = 'validation' OR s."labelledAt" IS NOT NULL THEN 'labelled'
        ELSE 'open' END::"LabelState" AS state
    FROM "Document" d LEFT JOIN "Sample" s ON s."documentId" = d.id
    WHERE (${where}) AND (d.route = 'validation' OR s."documentId" IS NOT NULL)
    OFFSET 0`;
}

/** A sample's values are unknown until it has a label. A validation set scores only its truths. */
const valuesOfDocument = sql`
  SELECT position, segment, confidence, known.score,
    CASE WHEN known.score <> 'unknown' AND confidence IS NOT NULL
      THEN least(9, floor(10 * confidence))::int END AS bin,
    CASE WHEN known.score <> 'wrong' THEN NULL
      WHEN verdict = 'invented' THEN 'invented'
      WHEN coalesce(value, '') !~ '\\S' THEN 'missed'
      WHEN coalesce(truth, correction) !~ '\\S' THEN 'invented'
      ELSE 'wrong' END::"ErrorKind" AS kind
  FROM "Field", LATERAL (SELECT coalesce(
    CASE document.state WHEN 'labelled' THEN "Field".score END, 'unknown') AS score) AS known
  WHERE "documentId" = document.id AND (document.basis = 'production' OR "Field".score IS NOT NULL)`;

/** A row for each value, with its `score`, `kind` of error and `bin`, and its document's columns. */
export function values(where: Prisma.Sql): Prisma.Sql {
  return sql`
    SELECT * FROM (${documents(where)}) AS document, LATERAL (${valuesOfDocument}) AS value`;
}

/** The primary key of LabelRollup, as columns of that table or subquery. */
export function keyOf(table?: string): Prisma.Sql {
  const where = ['basis', 'documentType', 'extractor', 'bin', 'segment', 'day'];
  const what = ['accepted', 'hadTurn', 'state', 'right', 'wrong', 'unknown'];
  const prefix = table ? `${table}.` : '';
  return Prisma.raw([...where, ...what].map((name) => `${prefix}"${name}"`).join(', '));
}

export const rollupColumns = sql`${keyOf()}, documents, "weightSum", "weightSquares", "weightMax",
  "confidenceSum", missed, invented`;

/** The rows of LabelRollup that these documents come to, in the order of `rollupColumns`. */
export function tallies(where: Prisma.Sql): Prisma.Sql {
  return sql`
    SELECT ${keyOf()}, count(*)::int AS documents, sum(weight) AS "weightSum",
      sum(weight * weight) AS "weightSquares", max(weight) AS "weightMax",
      sum(weight * confidences) AS "confidenceSum",
      sum(missed)::int AS missed, sum(invented)::int AS invented
    FROM (${documents(where)}) AS document, LATERAL (
      SELECT coalesce(bin, ${EVERY_BIN}) AS bin, coalesce(segment, ${WHOLE_DOCUMENT}) AS segment,
        (document."receivedAt" AT TIME ZONE 'UTC')::date AS day,
        count(*) FILTER (WHERE score = 'right')::int AS "right",
        count(*) FILTER (WHERE score = 'wrong')::int AS wrong,
        count(*) FILTER (WHERE score = 'unknown')::int AS unknown,
        count(*) FILTER (WHERE kind = 'missed') AS missed,
        count(*) FILTER (WHERE kind = 'invented') AS invented,
        coalesce(sum(confidence), 0) AS confidences
      FROM (${valuesOfDocument}) AS value
      GROUP BY CUBE (value.segment, value.bin)
      HAVING grouping(value.bin) = 1 OR value.bin IS NOT NULL) AS tally
    GROUP BY ${keyOf()}`;
}
