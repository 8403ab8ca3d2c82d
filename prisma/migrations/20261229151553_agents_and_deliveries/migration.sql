-- CreateEnum
CREATE TYPE "CheckpointKind" AS ENUM ('scratchpad', 'checkpoint', 'summary', 'memory', 'tool_run');

-- DropForeignKey
ALTER TABLE "Delivery" DROP CONSTRAINT "Delivery_subscriptionId_fkey";

-- DropIndex
DROP INDEX "Delivery_status_nextAttemptAt_idx";

-- AlterTable
ALTER TABLE "Case" ADD COLUMN     "ticketId" TEXT,
ADD COLUMN     "ticketSystem" TEXT;

-- AlterTable
ALTER TABLE "Checkpoint" DROP CONSTRAINT "Checkpoint_pkey",
ADD COLUMN     "authorName" TEXT NOT NULL,
ADD COLUMN     "createdAt" TIMESTAMPTZ(3) NOT NULL,
ADD COLUMN     "id" TEXT NOT NULL,
ADD COLUMN     "kind" "CheckpointKind" NOT NULL,
ADD CONSTRAINT "Checkpoint_pkey" PRIMARY KEY ("id");

-- AlterTable
ALTER TABLE "Delivery" ADD COLUMN     "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- AlterTable
ALTER TABLE "Escalation" ADD COLUMN     "markReason" TEXT,
ADD COLUMN     "markedAt" TIMESTAMPTZ(3),
ADD COLUMN     "markedByName" TEXT;

-- AlterTable
ALTER TABLE "Hold" ADD COLUMN     "markReason" TEXT,
ADD COLUMN     "markedAt" TIMESTAMPTZ(3),
ADD COLUMN     "markedByName" TEXT;

-- AlterTable
ALTER TABLE "Subscription" ADD COLUMN     "disabledReason" TEXT,
ADD COLUMN     "oldSecretUntil" TIMESTAMPTZ(3),
ADD COLUMN     "personId" TEXT,
ADD COLUMN     "topics" TEXT[];

-- CreateTable
CREATE TABLE "Cost" (
    "id" TEXT NOT NULL,
    "caseId" TEXT NOT NULL,
    "amount" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "reportedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Cost_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Cost_reportedAt_idx" ON "Cost"("reportedAt");

-- CreateIndex
CREATE INDEX "Cost_caseId_idx" ON "Cost"("caseId");

-- CreateIndex
CREATE UNIQUE INDEX "Checkpoint_caseId_agent_kind_name_key" ON "Checkpoint"("caseId", "agent", "kind", "name");

-- CreateIndex
CREATE INDEX "Delivery_subscriptionId_status_nextAttemptAt_idx" ON "Delivery"("subscriptionId", "status", "nextAttemptAt");

-- CreateIndex
CREATE INDEX "Delivery_subscriptionId_createdAt_id_idx" ON "Delivery"("subscriptionId", "createdAt", "id");

-- CreateIndex
CREATE INDEX "Event_type_at_idx" ON "Event"("type", "at");

-- AddForeignKey
ALTER TABLE "Cost" ADD CONSTRAINT "Cost_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Subscription" ADD CONSTRAINT "Subscription_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_subscriptionId_fkey" FOREIGN KEY ("subscriptionId") REFERENCES "Subscription"("id") ON DELETE CASCADE ON UPDATE CASCADE;
