-- CreateEnum
CREATE TYPE "NoticeKind" AS ENUM ('policy_loosened', 'changed_in_flight');

-- AlterTable
ALTER TABLE "Action" ADD COLUMN     "pauseReason" TEXT;

-- AlterTable
ALTER TABLE "Attestation" ADD COLUMN     "action" TEXT NOT NULL,
ADD COLUMN     "version" BIGINT;

-- AlterTable
ALTER TABLE "Domain" ADD COLUMN     "answerSeconds" INTEGER NOT NULL DEFAULT 14400;

-- AlterTable
ALTER TABLE "File" ADD COLUMN     "isEvidence" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Hold" ADD COLUMN     "authorId" TEXT,
ADD COLUMN     "climbAt" TIMESTAMPTZ(3),
ADD COLUMN     "declinedAt" TIMESTAMPTZ(3),
ADD COLUMN     "declinedByName" TEXT,
ADD COLUMN     "openedByName" TEXT;

-- AlterTable
ALTER TABLE "Operation" ADD COLUMN     "proposalId" TEXT;

-- AlterTable
ALTER TABLE "Proposal" ADD COLUMN     "expiresAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Receipt" ADD COLUMN     "lapsed" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Source" ADD COLUMN     "timeoutSeconds" INTEGER NOT NULL DEFAULT 3;

-- CreateTable
CREATE TABLE "Notice" (
    "id" TEXT NOT NULL,
    "kind" "NoticeKind" NOT NULL,
    "detail" TEXT NOT NULL,
    "domainKey" TEXT,
    "recipients" TEXT[],
    "caseId" TEXT,
    "operationId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "acknowledgedAt" TIMESTAMPTZ(3),
    "acknowledgedByName" TEXT,

    CONSTRAINT "Notice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FetchFailure" (
    "caseId" TEXT NOT NULL,
    "sourceKey" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "detail" TEXT NOT NULL,

    CONSTRAINT "FetchFailure_pkey" PRIMARY KEY ("caseId","sourceKey","scope")
);

-- CreateIndex
CREATE INDEX "Notice_acknowledgedAt_createdAt_idx" ON "Notice"("acknowledgedAt", "createdAt");

-- CreateIndex
CREATE INDEX "Notice_operationId_idx" ON "Notice"("operationId");

-- CreateIndex
CREATE INDEX "GateDecision_decidedAt_id_idx" ON "GateDecision"("decidedAt", "id");

-- CreateIndex
CREATE INDEX "GateDecision_operationKey_idx" ON "GateDecision"("operationKey");

-- CreateIndex
CREATE INDEX "Hold_climbAt_idx" ON "Hold"("climbAt");

-- CreateIndex
CREATE INDEX "Operation_createdAt_id_idx" ON "Operation"("createdAt", "id");

-- CreateIndex
CREATE INDEX "Operation_proposalId_idx" ON "Operation"("proposalId");

-- CreateIndex
CREATE INDEX "Proposal_expiresAt_idx" ON "Proposal"("expiresAt");

-- CreateIndex
CREATE INDEX "Proposal_decidedAt_idx" ON "Proposal"("decidedAt");

-- AddForeignKey
ALTER TABLE "Operation" ADD CONSTRAINT "Operation_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notice" ADD CONSTRAINT "Notice_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notice" ADD CONSTRAINT "Notice_operationId_fkey" FOREIGN KEY ("operationId") REFERENCES "Operation"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FetchFailure" ADD CONSTRAINT "FetchFailure_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FetchFailure" ADD CONSTRAINT "FetchFailure_sourceKey_fkey" FOREIGN KEY ("sourceKey") REFERENCES "Source"("key") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Open holds fall due like new ones.
UPDATE "Hold"
SET "dueAt" = "openedAt" + INTERVAL '4 hours', "climbAt" = "openedAt" + INTERVAL '4 hours'
WHERE status = 'open';
