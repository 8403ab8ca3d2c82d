-- DropForeignKey
ALTER TABLE "RoutingRule" DROP CONSTRAINT "RoutingRule_teamId_fkey";

-- DropIndex
DROP INDEX "Team_name_key";

-- AlterTable
ALTER TABLE "RoutingRule" ALTER COLUMN "teamId" DROP NOT NULL,
ALTER COLUMN "deadlineMinutes" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Team" DROP COLUMN "businessHours",
ADD COLUMN     "activeKey" TEXT,
ADD COLUMN     "closedDays" TEXT[],
ADD COLUMN     "createdAt" TIMESTAMPTZ(3) NOT NULL,
ADD COLUMN     "hours" JSONB,
ADD COLUMN     "key" TEXT NOT NULL,
ADD COLUMN     "removedAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "SearchText" (
    "caseId" TEXT NOT NULL,
    "upTo" INTEGER NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "SearchText_pkey" PRIMARY KEY ("caseId","upTo")
);

-- CreateTable
CREATE TABLE "SearchProgress" (
    "id" INTEGER NOT NULL,
    "sequence" BIGINT NOT NULL,

    CONSTRAINT "SearchProgress_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Escalation_status_priority_dueAt_id_idx" ON "Escalation"("status", "priority" DESC, "dueAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Team_activeKey_key" ON "Team"("activeKey");

-- AddForeignKey
ALTER TABLE "SearchText" ADD CONSTRAINT "SearchText_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RoutingRule" ADD CONSTRAINT "RoutingRule_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE SET NULL ON UPDATE CASCADE;
