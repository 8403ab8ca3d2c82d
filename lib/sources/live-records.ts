import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';

// Records outlive their cases, and nearly all of them end up stale. These conditions pick the ones
// that somebody may still act on, from a "RecordVersion" r and its "Source" s.

export const recordsWithSources = Prisma.sql`
  "RecordVersion" r JOIN "Source" s ON s.key = r."sourceKey"`;

const samePlace = (other: string): Prisma.Sql =>
  Prisma.raw(
    `(${other}."caseId", ${other}."sourceKey", ${other}.scope) = (r."caseId", r."sourceKey", r.scope)`,
  );

export const isCurrent = Prisma.sql`r."voidedAt" IS NULL AND NOT EXISTS (
  SELECT FROM "RecordVersion" other
  WHERE ${samePlace('other')} AND other."voidedAt" IS NULL AND other.id <> r.id
    AND (other.version > r.version
      OR other.version = r.version AND (other."createdAt", other.id) < (r."createdAt", r.id)))`;

const isHeld = Prisma.sql`EXISTS (
  SELECT FROM "Hold" h WHERE ${samePlace('h')} AND h.status = 'open')`;

/** Something that relies on its source has been done on its case since it arrived. */
const hasServed = Prisma.sql`EXISTS (
  SELECT FROM "Operation" o JOIN "Requirement" q ON q."actionKey" = o.action
  WHERE o."caseId" = r."caseId" AND o.status = 'confirmed' AND o."createdAt" >= r."createdAt"
    AND r."sourceKey" IN (q."sourceKey", q."scopesFrom"))`;

function agedBy({ now }: Context, share: number): Prisma.Sql {
  return Prisma.sql`${now}::timestamptz - s."maxAgeSeconds" * ${share}::float8 * INTERVAL '1 second'`;
}

export function isStaleNow(ctx: Context): Prisma.Sql {
  return Prisma.sql`r."verifiedAt" < ${agedBy(ctx, 1)}`;
}

/** A case counts as given up once its record has been stale for a week without a hold. */
function isLive(ctx: Context): Prisma.Sql {
  const isRecent = Prisma.sql`r."verifiedAt" > ${agedBy(ctx, 1)} - INTERVAL '7 days'`;
  return Prisma.sql`${isCurrent} AND (${isRecent} AND NOT ${hasServed} OR ${isHeld})`;
}

export const SOON_STALE_SHARE = 0.8;

/** The server refreshes a fetched record whenever it is needed. */
export function needsVerification(ctx: Context): Prisma.Sql {
  return Prisma.sql`s.url IS NULL AND s.status = 'stable'
    AND r."verifiedAt" < ${agedBy(ctx, SOON_STALE_SHARE)} AND ${isLive(ctx)}`;
}

export function needsSignature(ctx: Context): Prisma.Sql {
  return Prisma.sql`${isLive(ctx)}
    AND (r.state = 'blocked' OR r."sourceKey" IN (SELECT "sourceKey" FROM "Requirement" WHERE receipt))
    AND NOT EXISTS (
      SELECT FROM "Receipt" WHERE "recordId" = r.id AND "revokedAt" IS NULL AND NOT lapsed)`;
}
