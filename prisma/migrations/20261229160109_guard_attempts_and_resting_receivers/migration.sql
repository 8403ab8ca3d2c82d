-- AlterTable
ALTER TABLE "Operation" ADD COLUMN     "attempt" TEXT;

-- AlterTable
ALTER TABLE "Subscription" ADD COLUMN     "restsUntil" TIMESTAMPTZ(3);
