-- AlterTable
ALTER TABLE "DocumentType" ADD COLUMN     "rekeyedTo" BIGINT,
ADD COLUMN     "rescoredTo" BIGINT,
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "FieldRule" ADD COLUMN     "decimalMark" TEXT;

-- CreateIndex
CREATE INDEX "Document_documentType_serial_idx" ON "Document"("documentType", "serial");

-- CreateIndex
CREATE INDEX "Document_correctedType_serial_idx" ON "Document"("correctedType", "serial");

-- CreateIndex
CREATE INDEX "Document_repeatDigest_serial_idx" ON "Document"("repeatDigest", "serial");
