import type { Context } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { Prisma } from '@/lib/db/client';
import { isSecondLook } from '@/lib/documents/second-look';
import type { DocumentFilters, Status } from './schema';

// Conditions on a row `d` of Document. Several repeat the expression of an index word for word.

const { sql, join, raw } = Prisma;

const FEW_SAMPLES = 2000;

/** On a row of Field. */
export const isCorrected = sql`verdict IN ('corrected', 'missed', 'invented')`;

/** Everything but `q`. */
export async function filterSql(ctx: Context, filters: DocumentFilters): Promise<Prisma.Sql> {
  const { documentType, status, extractor, case: caseKey, reviewedBy, corrected } = filters;
  const hasCorrection = sql`EXISTS (
    SELECT FROM "Field" WHERE "documentId" = d.id AND ${isCorrected})`;
  const asksOfReview =
    reviewedBy || corrected !== undefined || filters.reviewedFrom || filters.reviewedTo;

  const conditions = [
    // Being listed or not would tell its second reviewer what the first one did.
    asksOfReview ? sql`NOT ${isSecondLook(ctx, sql`d.id`)}` : sql`true`,
    documentType && sql`coalesce(d."correctedType", d."documentType") = ${documentType}`,
    status && (await hasStatus(ctx, status)),
    extractor !== undefined && sql`d.extractor = ${extractor}`,
    caseKey && sql`d."caseId" = (SELECT id FROM "Case" WHERE key = ${caseKey})`,
    reviewedBy &&
      sql`EXISTS (SELECT FROM "Review"
        WHERE "documentId" = d.id AND "holderId" = ${reviewedBy} AND status = 'submitted'
          AND kind <> 'second')`,
    corrected !== undefined && (corrected ? hasCorrection : sql`NOT ${hasCorrection}`),
    filters.overdue && sql`d."dueAt" < ${ctx.now} AND ${await hasStatus(ctx, ['in_review'])}`,
    ...between('receivedAt', filters.receivedFrom, filters.receivedTo),
    ...between('reviewedAt', filters.reviewedFrom, filters.reviewedTo),
    // It follows from the last, and spares a walk past all that arrived since.
    ...between('receivedAt', undefined, filters.reviewedTo),
    ...between('dueAt', filters.dueFrom, filters.dueTo),
  ];
  return join(conditions.filter(Boolean), ' AND ');
}

function between(
  column: 'receivedAt' | 'reviewedAt' | 'dueAt',
  from?: Date,
  to?: Date,
): (Prisma.Sql | undefined)[] {
  const time = raw(`d."${column}"`);
  return [from && sql`${time} >= ${from}`, to && sql`${time} < ${to}`];
}

/** The status as the caller sees it: `isBlind`, for many documents at once. */
async function hasStatus(ctx: Context, statuses: Status[]): Promise<Prisma.Sql> {
  const wanted = join([...new Set(statuses)].map((status) => sql`${status}::"DocumentStatus"`));
  if (!can(ctx.actor, 'reviews.work')) return sql`d.status IN (${wanted})`;

  const isSecond = isSecondLook(ctx, sql`d.id`);
  if (!statuses.includes('in_review')) {
    return sql`d.status IN (${wanted}) AND NOT ${isSecond} AND NOT EXISTS (
      SELECT FROM "Sample" WHERE "documentId" = d.id AND "labelledAt" IS NULL)`;
  }
  return sql`(d.status IN (${wanted}) OR ${isSecond} OR ${await isPendingSample(ctx)})`;
}

/** From a few, the planner can start. Many are soon met on a walk through the list. */
async function isPendingSample({ db }: Context): Promise<Prisma.Sql> {
  const [tooMany] = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM "Sample" WHERE "labelledAt" IS NULL ORDER BY "labelledAt" LIMIT 1 OFFSET ${FEW_SAMPLES}`;
  if (tooMany) return sql`(SELECT "labelledAt" IS NULL FROM "Sample" WHERE "documentId" = d.id)`;

  // The array serves an index; IN is quick on every other row.
  const pending = sql`SELECT "documentId" FROM "Sample" WHERE "labelledAt" IS NULL`;
  return sql`(d.id IN (${pending}) AND d.id = ANY(ARRAY(${pending})))`;
}
