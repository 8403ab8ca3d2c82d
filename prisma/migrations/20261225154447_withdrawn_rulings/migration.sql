-- DropIndex
DROP INDEX "Conflict_status_openedAt_id_idx";

-- AlterTable
ALTER TABLE "Conflict" ADD COLUMN     "priority" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Ruling" ADD COLUMN     "withdrawal" TEXT;

-- CreateIndex
CREATE INDEX "Conflict_status_priority_openedAt_id_idx" ON "Conflict"("status", "priority" DESC, "openedAt", "id");
