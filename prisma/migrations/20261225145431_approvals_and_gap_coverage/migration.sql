-- AlterTable
ALTER TABLE "Approval" DROP COLUMN "paramsDigest",
ADD COLUMN     "reason" TEXT;

-- CreateTable
CREATE TABLE "GapCoverage" (
    "escalationId" TEXT NOT NULL,
    "reference" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GapCoverage_pkey" PRIMARY KEY ("escalationId")
);

-- CreateTable
CREATE TABLE "SecondApproverRule" (
    "currency" TEXT NOT NULL,
    "amount" TEXT NOT NULL,

    CONSTRAINT "SecondApproverRule_pkey" PRIMARY KEY ("currency")
);

-- AddForeignKey
ALTER TABLE "GapCoverage" ADD CONSTRAINT "GapCoverage_escalationId_fkey" FOREIGN KEY ("escalationId") REFERENCES "Escalation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GapCoverage" ADD CONSTRAINT "GapCoverage_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
