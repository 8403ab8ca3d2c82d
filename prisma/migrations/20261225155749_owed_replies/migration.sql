-- AlterTable
ALTER TABLE "Escalation" ADD COLUMN     "customerWroteAt" TIMESTAMPTZ(3),
ADD COLUMN     "replyFailedAt" TIMESTAMPTZ(3);
