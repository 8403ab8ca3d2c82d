-- AlterTable
ALTER TABLE "Document" ADD COLUMN     "origin" TEXT;

-- Written by hand: Prisma's schema cannot hold indexes on expressions.
CREATE INDEX "Document_key_lower_idx" ON "Document" (lower(key COLLATE "C"));

CREATE INDEX "Document_origin_lower_idx" ON "Document" (lower(origin COLLATE "C"));
