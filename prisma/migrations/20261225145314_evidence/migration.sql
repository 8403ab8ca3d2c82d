-- DropForeignKey
ALTER TABLE "_ClaimToConflict" DROP CONSTRAINT "_ClaimToConflict_A_fkey";

-- DropForeignKey
ALTER TABLE "_ClaimToConflict" DROP CONSTRAINT "_ClaimToConflict_B_fkey";

-- DropIndex
DROP INDEX "Citation_claimId_idx";

-- DropIndex
DROP INDEX "Claim_caseId_identity_key";

-- DropIndex
DROP INDEX "Claim_caseId_topic_idx";

-- AlterTable
ALTER TABLE "Citation" DROP COLUMN "collectedAt",
DROP COLUMN "excerpt",
DROP COLUMN "excerptStart",
DROP COLUMN "grade",
DROP COLUMN "method",
DROP COLUMN "publishedAt",
DROP COLUMN "sourceName",
DROP COLUMN "statement",
DROP COLUMN "url",
ADD COLUMN     "check" TEXT,
ADD COLUMN     "digest" TEXT NOT NULL,
ADD COLUMN     "position" INTEGER NOT NULL,
ADD COLUMN     "sent" TEXT NOT NULL;

-- AlterTable
ALTER TABLE "Claim" DROP COLUMN "domain",
DROP COLUMN "identity",
DROP COLUMN "periodFrom",
DROP COLUMN "periodTo",
DROP COLUMN "topic",
DROP COLUMN "unit",
DROP COLUMN "value",
ADD COLUMN     "topicKey" TEXT NOT NULL;

-- AlterTable
ALTER TABLE "Conflict" DROP COLUMN "domain",
ADD COLUMN     "createdAt" TIMESTAMPTZ(3) NOT NULL,
ADD COLUMN     "domains" TEXT[],
ADD COLUMN     "flag" TEXT,
ADD COLUMN     "ruledAt" TIMESTAMPTZ(3),
ADD COLUMN     "ruledFor" TEXT[];

-- AlterTable
ALTER TABLE "Ruling" ADD COLUMN     "bothStand" BOOLEAN NOT NULL,
ADD COLUMN     "domains" TEXT[];

-- DropTable
DROP TABLE "_ClaimToConflict";

-- DropEnum
DROP TYPE "Grade";

-- CreateTable
CREATE TABLE "ConflictEntry" (
    "conflictId" TEXT NOT NULL,
    "citationId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "ConflictEntry_pkey" PRIMARY KEY ("conflictId","citationId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Citation_claimId_digest_key" ON "Citation"("claimId", "digest");

-- CreateIndex
CREATE INDEX "Claim_caseId_topicKey_idx" ON "Claim"("caseId", "topicKey");

-- CreateIndex
CREATE INDEX "Conflict_ruledAt_id_idx" ON "Conflict"("ruledAt", "id");

-- AddForeignKey
ALTER TABLE "ConflictEntry" ADD CONSTRAINT "ConflictEntry_conflictId_fkey" FOREIGN KEY ("conflictId") REFERENCES "Conflict"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ConflictEntry" ADD CONSTRAINT "ConflictEntry_citationId_fkey" FOREIGN KEY ("citationId") REFERENCES "Citation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
