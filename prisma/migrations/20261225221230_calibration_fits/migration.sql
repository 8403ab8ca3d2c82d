-- CreateTable
CREATE TABLE "CalibrationFit" (
    "basis" "Basis" NOT NULL,
    "documentType" TEXT NOT NULL,
    "extractor" TEXT NOT NULL,
    "labelChanges" INTEGER NOT NULL,
    "documents" INTEGER NOT NULL,
    "cost" INTEGER NOT NULL,
    "fittedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "CalibrationFit_pkey" PRIMARY KEY ("basis","documentType","extractor")
);
