import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import type { WaitingOffers } from './schema';

/**
 * A segment's offer is its newest certificate at the type's target, so an attempt that fails revokes
 * nothing. There is none while one on the same footing is in force and passes at least as much.
 * Those from validation lapse with its right to certify.
 */
function offers(where: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT * FROM (
      SELECT DISTINCT ON ("documentType", extractor, segment)
        id, "documentType", extractor, segment, basis, attempt.target, offered
      FROM "CertificationAttempt" AS attempt
      JOIN "SegmentTrials" USING ("documentType", extractor, segment)
      JOIN "DocumentType" AS type ON type.name = "documentType" AND type.target = attempt.target
      WHERE ${where} AND offered IS NOT NULL AND "discardedAt" IS NULL
        AND (basis = 'production' OR "validationEndedAt" IS NULL)
      ORDER BY "documentType", extractor, segment, trials DESC) AS offer
    WHERE NOT EXISTS (
      SELECT FROM "Threshold" AS held
      JOIN "CertificationAttempt" AS earlier ON earlier.id = held."attemptId"
      WHERE (held."documentType", held.extractor, held.segment)
          = (offer."documentType", offer.extractor, offer.segment)
        AND held."endedAt" IS NULL AND held."suspendedAt" IS NULL
        AND (earlier.target, earlier.basis) = (offer.target, offer.basis)
        AND earlier.offered <= offer.offered)`;
}

/** The ids of the attempts whose thresholds can be activated. */
export async function findOffered({ db }: Context, documentType: string): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>(
    offers(Prisma.sql`"documentType" = ${documentType}`),
  );
  return new Set(rows.map(({ id }) => id));
}

/** Those that nobody has ever activated, leaving out extractors that a newer one has replaced. */
export function countWaitingOffers({ db }: Context): Promise<WaitingOffers> {
  return db.$queryRaw<WaitingOffers>`
    SELECT "documentType", nullif(extractor, '') AS extractor, count(*)::int AS offers
    FROM (${offers(Prisma.sql`TRUE`)}) AS waiting
    WHERE NOT EXISTS (SELECT FROM "Threshold" WHERE "attemptId" = waiting.id)
      AND NOT EXISTS (
        SELECT FROM "Extractor" AS own JOIN "Extractor" AS newer USING (basis, "documentType")
        WHERE basis = 'production' AND "documentType" = waiting."documentType"
          AND own.name = waiting.extractor AND newer.serial > own.serial)
    GROUP BY 1, 2
    ORDER BY 1, 2`;
}
