-- AlterTable
ALTER TABLE "Document" ADD COLUMN     "erasedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Payload" ADD COLUMN     "erasureId" TEXT;

-- AlterTable
ALTER TABLE "SavedResponse" ADD COLUMN     "about" TEXT[];

-- CreateTable
CREATE TABLE "ReviewTally" (
    "id" BIGSERIAL NOT NULL,
    "isRisk" BOOLEAN NOT NULL,
    "sampleHour" TIMESTAMPTZ(3) NOT NULL,
    "reviews" INTEGER NOT NULL,
    "isSummed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "ReviewTally_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Escalation_climbedToId_status_idx" ON "Escalation"("climbedToId", "status");

-- CreateIndex
CREATE INDEX "Escalation_status_waitingSince_idx" ON "Escalation"("status", "waitingSince");

-- CreateIndex
CREATE INDEX "Handoff_trigger_idx" ON "Handoff"("trigger");

-- What retention has yet to erase.
CREATE INDEX "Document_unerased_idx" ON "Document" ("receivedAt") WHERE "erasedAt" IS NULL;
CREATE INDEX "Case_unerased_idx" ON "Case" ("createdAt") WHERE "erasedAt" IS NULL;

-- The later documents that name an earlier one as their original.
CREATE INDEX "Document_repeats_idx" ON "Document" ((jsonb_path_query_first(reasons, '$[*].earlier.id') #>> '{}'))
  WHERE reasons @> '[{"code": "repeat"}]';

-- The oldest of each queue.
CREATE INDEX "Review_risk_createdAt_idx" ON "Review" ("createdAt")
  WHERE status = 'pending' AND "riskGroup" IS NOT NULL;
CREATE INDEX "Review_sample_createdAt_idx" ON "Review" ("createdAt")
  WHERE status = 'pending' AND "sampleOrder" IS NOT NULL;

-- Keeps ReviewTally. A trigger's argument lists the rows that came and went, each with its sign.
CREATE FUNCTION tally_reviews() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format($query$
    INSERT INTO "ReviewTally" ("isRisk", "sampleHour", reviews)
    SELECT "riskGroup" IS NOT NULL,
      CASE WHEN "sampleOrder" IS NULL THEN 'epoch' ELSE date_trunc('hour', "createdAt", 'UTC') END,
      sum(sign)
    FROM (%s) AS changed
    WHERE status = 'pending' AND "askedAt" IS NULL AND kind NOT IN ('second', 'settlement')
    GROUP BY 1, 2 HAVING sum(sign) <> 0$query$, TG_ARGV[0]);
  RETURN NULL;
END $$;

CREATE TRIGGER tally_inserted AFTER INSERT ON "Review" REFERENCING NEW TABLE AS came
  FOR EACH STATEMENT EXECUTE FUNCTION tally_reviews('SELECT *, 1 AS sign FROM came');
CREATE TRIGGER tally_updated AFTER UPDATE ON "Review" REFERENCING NEW TABLE AS came OLD TABLE AS went
  FOR EACH STATEMENT
  EXECUTE FUNCTION tally_reviews('SELECT *, 1 AS sign FROM came UNION ALL SELECT *, -1 FROM went');
CREATE TRIGGER tally_deleted AFTER DELETE ON "Review" REFERENCING OLD TABLE AS went
  FOR EACH STATEMENT EXECUTE FUNCTION tally_reviews('SELECT *, -1 AS sign FROM went');

INSERT INTO "ReviewTally" ("isRisk", "sampleHour", reviews)
SELECT "riskGroup" IS NOT NULL,
  CASE WHEN "sampleOrder" IS NULL THEN 'epoch' ELSE date_trunc('hour', "createdAt", 'UTC') END,
  count(*)
FROM "Review"
WHERE status = 'pending' AND "askedAt" IS NULL AND kind::text NOT IN ('second', 'settlement')
GROUP BY 1, 2;

-- Search finds the same without these, by reading every case. So a server that lacks pg_trgm, or a
-- role that may not add it, is no reason to refuse. Prisma leaves partial indexes alone.
DO $$
BEGIN
  CREATE EXTENSION IF NOT EXISTS pg_trgm;
  CREATE INDEX "SearchText_text_trgm_idx" ON "SearchText" USING gin (text gin_trgm_ops)
    WITH (gin_pending_list_limit = 256) WHERE text IS NOT NULL;
  CREATE INDEX "Case_key_trgm_idx" ON "Case" USING gin (lower(key) gin_trgm_ops)
    WITH (gin_pending_list_limit = 64);
EXCEPTION WHEN feature_not_supported OR undefined_file OR undefined_object OR insufficient_privilege THEN
  NULL;
END $$;
