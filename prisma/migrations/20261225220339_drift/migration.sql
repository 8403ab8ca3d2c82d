-- AlterTable
ALTER TABLE "DriftObservation" ADD COLUMN     "position" INTEGER NOT NULL,
ADD COLUMN     "receivedAt" TIMESTAMPTZ(3) NOT NULL;

-- CreateTable
CREATE TABLE "DriftBacklog" (
    "documentId" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "DriftBacklog_pkey" PRIMARY KEY ("documentId")
);

-- CreateTable
CREATE TABLE "DriftAlarm" (
    "id" TEXT NOT NULL,
    "raisedAt" TIMESTAMPTZ(3) NOT NULL,
    "runFrom" INTEGER NOT NULL,
    "likelyChangeAt" TIMESTAMPTZ(3) NOT NULL,
    "lastAcceptedAt" TIMESTAMPTZ(3) NOT NULL,
    "omissions" INTEGER NOT NULL,
    "recalled" INTEGER NOT NULL DEFAULT 0,
    "closedAt" TIMESTAMPTZ(3),
    "closedById" TEXT,
    "closingReason" TEXT,

    CONSTRAINT "DriftAlarm_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Recall" (
    "documentId" TEXT NOT NULL,
    "alarmId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "recalledById" TEXT NOT NULL,
    "recalledAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Recall_pkey" PRIMARY KEY ("documentId")
);

-- CreateIndex
CREATE INDEX "DriftBacklog_dueAt_idx" ON "DriftBacklog"("dueAt");

-- CreateIndex
CREATE INDEX "DriftAlarm_closedAt_idx" ON "DriftAlarm"("closedAt");

-- CreateIndex
CREATE INDEX "DriftAlarm_raisedAt_id_idx" ON "DriftAlarm"("raisedAt", "id");

-- CreateIndex
CREATE INDEX "Recall_alarmId_idx" ON "Recall"("alarmId");

-- CreateIndex
CREATE UNIQUE INDEX "DriftObservation_thresholdId_position_key" ON "DriftObservation"("thresholdId", "position");

-- AddForeignKey
ALTER TABLE "DriftAlarm" ADD CONSTRAINT "DriftAlarm_id_fkey" FOREIGN KEY ("id") REFERENCES "Threshold"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DriftAlarm" ADD CONSTRAINT "DriftAlarm_closedById_fkey" FOREIGN KEY ("closedById") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recall" ADD CONSTRAINT "Recall_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recall" ADD CONSTRAINT "Recall_alarmId_fkey" FOREIGN KEY ("alarmId") REFERENCES "DriftAlarm"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recall" ADD CONSTRAINT "Recall_recalledById_fkey" FOREIGN KEY ("recalledById") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Written by hand: Prisma's schema cannot hold partial indexes.
CREATE INDEX "Document_accepted_idx" ON "Document" ("documentType", extractor, "receivedAt", id)
  WHERE status = 'accepted';
CREATE INDEX "Sample_disputed_idx" ON "Sample" ("documentType", extractor, "receivedAt")
  WHERE "disputedAt" IS NOT NULL;

-- Written by hand: accepted samples that were labelled before there was a drift watch.
INSERT INTO "DriftBacklog" ("documentId", "dueAt")
SELECT s."documentId", s."labelledAt"
FROM "Sample" s JOIN "Document" d ON d.id = s."documentId"
WHERE d.route = 'accepted' AND s."labelledAt" IS NOT NULL;
