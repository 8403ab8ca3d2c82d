-- CreateEnum
CREATE TYPE "NoteKind" AS ENUM ('note', 'transfer', 'take_over');

-- AlterTable
ALTER TABLE "Escalation" ADD COLUMN     "answer" TEXT,
ADD COLUMN     "bouncedFromId" TEXT,
ADD COLUMN     "bounces" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "climbedToId" TEXT,
ADD COLUMN     "waitingSince" TIMESTAMPTZ(3),
ADD COLUMN     "withdrawalReason" TEXT;

-- Stored escalations have waited since they arrived, and the note that closed a gap is its answer.
UPDATE "Escalation" SET "waitingSince" = "createdAt";
ALTER TABLE "Escalation" ALTER COLUMN "waitingSince" SET NOT NULL;
UPDATE "Escalation" e SET "answer" = e."note"
WHERE EXISTS (SELECT FROM "Handoff" h WHERE h."escalationId" = e."id" AND h."trigger" = 'policy_gap');

-- AlterTable
ALTER TABLE "Note" ADD COLUMN     "kind" "NoteKind" NOT NULL DEFAULT 'note';

-- AlterTable
ALTER TABLE "Reply" DROP COLUMN "afterMessage";

-- CreateTable
CREATE TABLE "Presence" (
    "personId" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,
    "leftAt" TIMESTAMPTZ(3),

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("personId")
);

-- CreateIndex
CREATE INDEX "Reply_status_createdAt_id_idx" ON "Reply"("status", "createdAt", "id");

-- AddForeignKey
ALTER TABLE "Presence" ADD CONSTRAINT "Presence_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Escalation" ADD CONSTRAINT "Escalation_climbedToId_fkey" FOREIGN KEY ("climbedToId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Escalation" ADD CONSTRAINT "Escalation_bouncedFromId_fkey" FOREIGN KEY ("bouncedFromId") REFERENCES "Escalation"("id") ON DELETE SET NULL ON UPDATE CASCADE;
