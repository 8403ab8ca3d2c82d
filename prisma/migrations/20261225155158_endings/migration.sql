-- CreateTable
CREATE TABLE "Ending" (
    "id" TEXT NOT NULL,
    "escalationId" TEXT NOT NULL,
    "handedBack" BOOLEAN NOT NULL,
    "note" TEXT,
    "answer" TEXT,
    "personId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Ending_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Ending_escalationId_idx" ON "Ending"("escalationId");

-- AddForeignKey
ALTER TABLE "Ending" ADD CONSTRAINT "Ending_escalationId_fkey" FOREIGN KEY ("escalationId") REFERENCES "Escalation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ending" ADD CONSTRAINT "Ending_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Escalations that were finished before this table existed.
INSERT INTO "Ending" ("id", "escalationId", "handedBack", "note", "answer", "personId", "createdAt")
SELECT 'end_' || substr("id", 5), "id", "status" = 'handed_back', "note", "answer", "holderId", "finishedAt"
FROM "Escalation" WHERE "status" IN ('resolved', 'handed_back');
