-- AlterTable
ALTER TABLE "ArrivalRollup" ADD COLUMN     "unreviewed" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "CertificationAttempt" ADD COLUMN     "awaited" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "passed" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "passedWrong" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "trials" INTEGER NOT NULL,
ADD COLUMN     "waitsUntil" TIMESTAMPTZ(3),
ADD COLUMN     "wrong" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Threshold" ADD COLUMN     "reason" TEXT,
ADD COLUMN     "removalReason" TEXT,
ADD COLUMN     "removedById" TEXT,
ADD COLUMN     "serial" SERIAL NOT NULL,
ADD COLUMN     "spared" BIGINT NOT NULL DEFAULT 0,
ADD COLUMN     "values" BIGINT NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "SegmentTrials" (
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "segment" TEXT NOT NULL,
    "production" INTEGER NOT NULL DEFAULT 0,
    "validation" INTEGER NOT NULL DEFAULT 0,
    "restartedAt" TIMESTAMPTZ(3),
    "validationEndedAt" TIMESTAMPTZ(3),

    CONSTRAINT "SegmentTrials_pkey" PRIMARY KEY ("documentType","extractor","segment")
);

-- CreateTable
CREATE TABLE "PendingCheck" (
    "sender" TEXT NOT NULL,
    "documentType" TEXT NOT NULL,
    "checkAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PendingCheck_pkey" PRIMARY KEY ("sender","documentType")
);

-- CreateIndex
CREATE INDEX "CertificationAttempt_waitsUntil_idx" ON "CertificationAttempt"("waitsUntil");

-- CreateIndex
CREATE INDEX "Threshold_documentType_extractor_segment_serial_idx" ON "Threshold"("documentType", "extractor", "segment", "serial");

-- AddForeignKey
ALTER TABLE "Threshold" ADD CONSTRAINT "Threshold_removedById_fkey" FOREIGN KEY ("removedById") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- Written by hand: the order of earlier thresholds, and who took them away and why, from the log.
UPDATE "Threshold" SET serial = ordered.place
FROM (
  SELECT id, row_number() OVER (ORDER BY "activatedAt", "endedAt" NULLS LAST, id) AS place
  FROM "Threshold") AS ordered
WHERE "Threshold".id = ordered.id;

WITH decision AS MATERIALIZED (
  SELECT at, "actorId", text::jsonb -> 'data' AS data
  FROM "Event" JOIN "Payload" ON "Payload".id = "payloadId"
  WHERE type = 'document_type.thresholds_changed'),
change AS (
  SELECT at, "actorId", data ->> 'name' AS "documentType",
    coalesce(data ->> 'extractor', '') AS extractor, data ->> 'reason' AS reason,
    item ->> 'segment' AS segment, item ->> 'after' IS NULL AS removes
  FROM decision, jsonb_array_elements(data -> 'changes') AS item),
explained AS (
  SELECT held.id, made.reason, ended."actorId" AS "removedById", ended.reason AS "removalReason"
  FROM "Threshold" AS held
  LEFT JOIN change AS made ON NOT made.removes
    AND (made."documentType", made.extractor, made.segment, made.at)
      = (held."documentType", held.extractor, held.segment, held."activatedAt")
  LEFT JOIN change AS ended ON ended.removes
    AND (ended."documentType", ended.extractor, ended.segment, ended.at)
      = (held."documentType", held.extractor, held.segment, held."endedAt"))
UPDATE "Threshold" SET reason = explained.reason, "removedById" = explained."removedById",
  "removalReason" = explained."removalReason"
FROM explained WHERE "Threshold".id = explained.id;

-- Written by hand: the work that thresholds have saved so far.
UPDATE "Threshold" SET "values" = saved."values", spared = saved.spared
FROM (
  SELECT held.id, count(*) AS "values",
    count(*) FILTER (WHERE f.confidence >= held.confidence AND s."documentId" IS NULL) AS spared
  FROM "Field" AS f
  JOIN "Threshold" AS held ON held.id = f."thresholdId"
  LEFT JOIN "Sample" AS s USING ("documentId")
  GROUP BY held.id) AS saved
WHERE "Threshold".id = saved.id;

UPDATE "ArrivalRollup" AS kept SET unreviewed = counted.documents
FROM (
  SELECT d."documentType", d.extractor, (d."receivedAt" AT TIME ZONE 'UTC')::date AS day,
    count(*) AS documents
  FROM "Document" AS d
  WHERE d.route = 'accepted' AND NOT EXISTS (SELECT FROM "Sample" WHERE "documentId" = d.id)
  GROUP BY 1, 2, 3) AS counted
WHERE (kept."documentType", kept.extractor, kept.day)
    = (counted."documentType", counted.extractor, counted.day)
  AND kept.route = 'accepted' AND kept.segment = '';

-- Written by hand: the trials so far, and a check of each type for attempts that they make due.
INSERT INTO "SegmentTrials" ("documentType", extractor, segment, production, validation)
SELECT "documentType", extractor, segment,
  count(*) FILTER (WHERE "isTrial" AND route <> 'validation'),
  count(*) FILTER (WHERE "isTrial" AND route = 'validation')
FROM (
  SELECT d."documentType", d.extractor, d.route, f.segment,
    cardinality(d.flags) = 0 AND count(f.confidence) > 0 AND CASE WHEN d.route = 'validation'
      THEN bool_and(f.truth IS NOT NULL AND (f.confidence IS NOT NULL OR f.value IS NULL))
      ELSE d."drawU" < least(d."acceptedRate", d."reviewRate")
        AND bool_and(f.confidence IS NOT NULL OR f.verdict IS NOT DISTINCT FROM 'missed')
      END AS "isTrial"
  FROM "Document" AS d JOIN "Field" AS f ON f."documentId" = d.id
  WHERE d.route = 'validation'
    OR d.id IN (SELECT "documentId" FROM "Sample" WHERE "turnAt" IS NOT NULL)
  GROUP BY d.id, f.segment) AS seen
WHERE "isTrial" OR route = 'validation'
GROUP BY "documentType", extractor, segment;

INSERT INTO "PendingCheck" (sender, "documentType", "checkAt")
SELECT DISTINCT 'upgrade', "documentType", 'epoch'::timestamptz FROM "SegmentTrials";
