import { Prisma } from '@/lib/db/client';

/** On a row `s` of Sample. A second review that lapses is withdrawn, which makes the label final. */
export const hasFinalLabel = Prisma.sql`(
  s."labelledAt" IS NOT NULL AND s."disputedAt" IS NULL AND NOT EXISTS (
    SELECT FROM "Review"
    WHERE "documentId" = s."documentId" AND kind = 'second' AND status = 'pending'))`;
