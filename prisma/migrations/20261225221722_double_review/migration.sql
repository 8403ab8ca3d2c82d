-- AlterEnum
ALTER TYPE "ReviewQueue" ADD VALUE 'dispute';

-- AlterTable
ALTER TABLE "Review" ADD COLUMN     "keptFrom" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "AgreementRollup" (
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "segment" TEXT NOT NULL,
    "agreeing" INTEGER NOT NULL,
    "differing" INTEGER NOT NULL,
    "documents" INTEGER NOT NULL,

    CONSTRAINT "AgreementRollup_pkey" PRIMARY KEY ("documentType","extractor","day","segment","agreeing","differing")
);

-- CreateTable
CREATE TABLE "ScorePairRollup" (
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "segment" TEXT NOT NULL,
    "first" "Score" NOT NULL,
    "second" "Score" NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "ScorePairRollup_pkey" PRIMARY KEY ("documentType","extractor","day","segment","first","second")
);

-- CreateIndex
CREATE INDEX "Review_status_kind_createdAt_idx" ON "Review"("status", "kind", "createdAt");
