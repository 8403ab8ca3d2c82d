-- CreateIndex
CREATE INDEX "Document_receivedAt_serial_idx" ON "Document"("receivedAt", "serial");

-- CreateIndex
CREATE INDEX "Document_status_receivedAt_serial_idx" ON "Document"("status", "receivedAt", "serial");

-- CreateIndex
CREATE INDEX "Document_extractor_receivedAt_serial_idx" ON "Document"("extractor", "receivedAt", "serial");

-- CreateIndex
CREATE INDEX "Document_reviewedAt_idx" ON "Document"("reviewedAt");

-- CreateIndex
CREATE INDEX "Document_dueAt_idx" ON "Document"("dueAt");

-- CreateIndex
CREATE INDEX "Sample_labelledAt_idx" ON "Sample"("labelledAt");

-- Written by hand: Prisma's schema cannot hold indexes on expressions.
CREATE INDEX "Document_finalType_receivedAt_serial_idx"
  ON "Document" (coalesce("correctedType", "documentType"), "receivedAt", serial);

CREATE INDEX "Field_value_identifier_idx" ON "Field" (lower(value COLLATE "C"))
  WHERE octet_length(value) BETWEEN 4 AND 64 AND value ~ '[0-9]';

CREATE INDEX "Field_correction_identifier_idx" ON "Field" (lower(correction COLLATE "C"))
  WHERE octet_length(correction) BETWEEN 4 AND 64 AND correction ~ '[0-9]';

CREATE INDEX "Field_corrected_idx" ON "Field" ("documentId")
  WHERE verdict IN ('corrected', 'missed', 'invented');
