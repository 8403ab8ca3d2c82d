-- AlterTable
ALTER TABLE "Fact" ADD COLUMN     "applied" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "Issue" DROP COLUMN "createdAt",
ADD COLUMN     "authorKind" "ActorKind" NOT NULL,
ADD COLUMN     "authorName" TEXT NOT NULL,
ADD COLUMN     "position" INTEGER NOT NULL,
ADD COLUMN     "setAt" TIMESTAMPTZ(3) NOT NULL;
