-- CreateEnum
CREATE TYPE "LabelState" AS ENUM ('open', 'disputed', 'labelled');

-- CreateEnum
CREATE TYPE "ErrorKind" AS ENUM ('wrong', 'missed', 'invented');

-- AlterTable
ALTER TABLE "DocumentType" ADD COLUMN     "secondShare" DOUBLE PRECISION NOT NULL DEFAULT 0.1;

-- AlterTable
ALTER TABLE "Extractor" ADD COLUMN     "labelChanges" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "LabelRollup" DROP CONSTRAINT "LabelRollup_pkey",
DROP COLUMN "route",
ADD COLUMN     "accepted" BOOLEAN NOT NULL,
ADD COLUMN     "bin" INTEGER NOT NULL,
ADD COLUMN     "confidenceSum" DOUBLE PRECISION NOT NULL,
ADD COLUMN     "hadTurn" BOOLEAN NOT NULL,
ADD COLUMN     "invented" INTEGER NOT NULL,
ADD COLUMN     "missed" INTEGER NOT NULL,
ADD COLUMN     "state" "LabelState" NOT NULL,
ADD CONSTRAINT "LabelRollup_pkey" PRIMARY KEY ("basis", "documentType", "extractor", "bin", "segment", "day", "accepted", "hadTurn", "state", "right", "wrong", "unknown");

-- CreateTable
CREATE TABLE "LabelError" (
    "documentId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "basis" "Basis" NOT NULL,
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "segment" TEXT NOT NULL,
    "kind" "ErrorKind" NOT NULL,
    "bin" INTEGER,
    "accepted" BOOLEAN NOT NULL,
    "hadTurn" BOOLEAN NOT NULL,
    "receivedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LabelError_pkey" PRIMARY KEY ("documentId","position")
);

-- CreateIndex
CREATE INDEX "LabelError_basis_documentType_extractor_receivedAt_document_idx" ON "LabelError"("basis", "documentType", "extractor", "receivedAt", "documentId", "position");

-- CreateIndex
CREATE INDEX "LabelError_basis_documentType_extractor_segment_receivedAt_idx" ON "LabelError"("basis", "documentType", "extractor", "segment", "receivedAt");

-- CreateIndex
CREATE INDEX "LabelError_basis_documentType_extractor_accepted_receivedAt_idx" ON "LabelError"("basis", "documentType", "extractor", "accepted", "receivedAt");

-- AddForeignKey
ALTER TABLE "LabelError" ADD CONSTRAINT "LabelError_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- By hand: roll up the samples and validation documents that are stored.
INSERT INTO "LabelRollup" ("basis", "documentType", "extractor", "bin", "segment", "day", "accepted", "hadTurn", "state", "right", "wrong", "unknown", documents, "weightSum", "weightSquares", "weightMax",
  "confidenceSum", missed, invented)
    SELECT "basis", "documentType", "extractor", "bin", "segment", "day", "accepted", "hadTurn", "state", "right", "wrong", "unknown", count(*)::int AS documents, sum(weight) AS "weightSum",
      sum(weight * weight) AS "weightSquares", max(weight) AS "weightMax",
      sum(weight * confidences) AS "confidenceSum",
      sum(missed)::int AS missed, sum(invented)::int AS invented
    FROM (
    SELECT d.id, d."documentType", d.extractor, d."receivedAt", coalesce(1 / s.rate, 1) AS weight,
      CASE d.route WHEN 'validation' THEN 'validation' ELSE 'production' END::"Basis" AS basis,
      CASE d.route WHEN 'validation' THEN cardinality(d.flags) = 0 AND coalesce((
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
      SELECT bool_and(coalesce(value, '') ~ '\S') FROM "Field"
      WHERE "documentId" = d.id AND segment = r.segment) IS NOT TRUE) ELSE d.route = 'accepted' END
        AS accepted,
      d.route = 'validation' OR s."turnAt" IS NOT NULL AS "hadTurn",
      CASE WHEN s."disputedAt" IS NOT NULL THEN 'disputed'
        WHEN d.route = 'validation' OR s."labelledAt" IS NOT NULL THEN 'labelled'
        ELSE 'open' END::"LabelState" AS state
    FROM "Document" d LEFT JOIN "Sample" s ON s."documentId" = d.id
    WHERE d.route = 'validation' OR s."documentId" IS NOT NULL
    OFFSET 0) AS document, LATERAL (
      SELECT coalesce(bin, -1) AS bin, coalesce(segment, '') AS segment,
        (document."receivedAt" AT TIME ZONE 'UTC')::date AS day,
        count(*) FILTER (WHERE score = 'right')::int AS "right",
        count(*) FILTER (WHERE score = 'wrong')::int AS wrong,
        count(*) FILTER (WHERE score = 'unknown')::int AS unknown,
        count(*) FILTER (WHERE kind = 'missed') AS missed,
        count(*) FILTER (WHERE kind = 'invented') AS invented,
        coalesce(sum(confidence), 0) AS confidences
      FROM (
  SELECT position, segment, confidence, known.score,
    CASE WHEN known.score <> 'unknown' AND confidence IS NOT NULL
      THEN least(9, floor(10 * confidence))::int END AS bin,
    CASE WHEN known.score <> 'wrong' THEN NULL
      WHEN verdict = 'invented' THEN 'invented'
      WHEN coalesce(value, '') !~ '\S' THEN 'missed'
      WHEN coalesce(truth, correction) !~ '\S' THEN 'invented'
      ELSE 'wrong' END::"ErrorKind" AS kind
  FROM "Field", LATERAL (SELECT coalesce(
    CASE document.state WHEN 'labelled' THEN "Field".score END, 'unknown') AS score) AS known
  WHERE "documentId" = document.id AND (document.basis = 'production' OR "Field".score IS NOT NULL)) AS value
      GROUP BY CUBE (value.segment, value.bin)
      HAVING grouping(value.bin) = 1 OR value.bin IS NOT NULL) AS tally
    GROUP BY "basis", "documentType", "extractor", "bin", "segment", "day", "accepted", "hadTurn", "state", "right", "wrong", "unknown";

INSERT INTO "LabelError" ("documentId", position, basis, "documentType", extractor, segment, kind, bin,
  accepted, "hadTurn", "receivedAt")
SELECT id, position, basis, "documentType", extractor, segment, kind, bin,
  accepted, "hadTurn", "receivedAt" FROM (
    SELECT * FROM (
    SELECT d.id, d."documentType", d.extractor, d."receivedAt", coalesce(1 / s.rate, 1) AS weight,
      CASE d.route WHEN 'validation' THEN 'validation' ELSE 'production' END::"Basis" AS basis,
      CASE d.route WHEN 'validation' THEN cardinality(d.flags) = 0 AND coalesce((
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
      SELECT bool_and(coalesce(value, '') ~ '\S') FROM "Field"
      WHERE "documentId" = d.id AND segment = r.segment) IS NOT TRUE) ELSE d.route = 'accepted' END
        AS accepted,
      d.route = 'validation' OR s."turnAt" IS NOT NULL AS "hadTurn",
      CASE WHEN s."disputedAt" IS NOT NULL THEN 'disputed'
        WHEN d.route = 'validation' OR s."labelledAt" IS NOT NULL THEN 'labelled'
        ELSE 'open' END::"LabelState" AS state
    FROM "Document" d LEFT JOIN "Sample" s ON s."documentId" = d.id
    WHERE d.route = 'validation' OR s."documentId" IS NOT NULL
    OFFSET 0) AS document, LATERAL (
  SELECT position, segment, confidence, known.score,
    CASE WHEN known.score <> 'unknown' AND confidence IS NOT NULL
      THEN least(9, floor(10 * confidence))::int END AS bin,
    CASE WHEN known.score <> 'wrong' THEN NULL
      WHEN verdict = 'invented' THEN 'invented'
      WHEN coalesce(value, '') !~ '\S' THEN 'missed'
      WHEN coalesce(truth, correction) !~ '\S' THEN 'invented'
      ELSE 'wrong' END::"ErrorKind" AS kind
  FROM "Field", LATERAL (SELECT coalesce(
    CASE document.state WHEN 'labelled' THEN "Field".score END, 'unknown') AS score) AS known
  WHERE "documentId" = document.id AND (document.basis = 'production' OR "Field".score IS NOT NULL)) AS value) AS value
WHERE score = 'wrong';

UPDATE "Extractor" e SET "labelChanges" = (
  SELECT coalesce(sum(documents), 0) FROM "LabelRollup" r
  WHERE (r.basis, r."documentType", r.extractor) = (e.basis, e."documentType", e.name)
    AND bin = -1 AND segment = '' AND state <> 'open');
