-- AlterEnum
ALTER TYPE "ReviewKind" ADD VALUE 'follow_up';

-- AlterEnum
ALTER TYPE "ReviewQueue" ADD VALUE 'opinion';

-- AlterTable
ALTER TABLE "Document" ADD COLUMN     "correctedType" TEXT,
ADD COLUMN     "rejection" TEXT,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Review" ADD COLUMN     "ahead" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "askedAt" TIMESTAMPTZ(3),
ADD COLUMN     "askedById" TEXT,
ADD COLUMN     "dueAt" TIMESTAMPTZ(3),
ADD COLUMN     "note" TEXT,
ADD COLUMN     "question" TEXT,
ADD COLUMN     "revision" INTEGER,
ADD COLUMN     "suggested" JSONB,
ADD COLUMN     "suggestedById" TEXT,
ADD COLUMN     "withdrawnAt" TIMESTAMPTZ(3);

-- CreateIndex
CREATE INDEX "Review_status_riskGroup_dueAt_idx" ON "Review"("status", "riskGroup", "dueAt");

-- CreateIndex
CREATE INDEX "Review_status_askedAt_idx" ON "Review"("status", "askedAt");

-- CreateIndex
CREATE INDEX "Review_holderId_submittedAt_idx" ON "Review"("holderId", "submittedAt");

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_askedById_fkey" FOREIGN KEY ("askedById") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReviewSkip" ADD CONSTRAINT "ReviewSkip_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Each review that was submitted so far was its document's only one.
UPDATE "Review" SET revision = 1 WHERE status = 'submitted';
UPDATE "Document" SET revision = 1 WHERE status = 'reviewed';
