import type { Context } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { Prisma, type Row } from '@/lib/db/client';
import { heldForSecondLook } from '@/lib/events/hidden-subjects';

// Whoever holds the second review of a sample sees it as it arrived, on every route.

const { sql } = Prisma;

/** The ids of the documents whose second review the actor holds. */
export async function findSecondLooks(ctx: Context): Promise<Set<string>> {
  if (!can(ctx.actor, 'reviews.work')) return new Set();
  const rows = await ctx.db.$queryRaw<{ documentId: string }[]>(heldForSecondLook(ctx));
  return new Set(rows.map(({ documentId }) => documentId));
}

/** The same, as a condition on a document's id. */
export function isSecondLook(ctx: Context, id: Prisma.Sql): Prisma.Sql {
  if (!can(ctx.actor, 'reviews.work')) return sql`false`;
  return sql`${id} = ANY(ARRAY(${heldForSecondLook(ctx)}))`;
}

/** Laid over a document and its sample, it takes away all that reviews have left there. */
export const unreviewed = {
  correctedType: null,
  rejection: null,
  revision: 0,
  reviewedAt: null,
  reviewedBy: null,
  sample: { labelledAt: null },
};

export function withoutVerdicts(fields: Row.Field[]): Row.Field[] {
  return fields
    .filter(({ verdict }) => verdict !== 'missed')
    .map((field) => ({ ...field, verdict: null, correction: null, score: null }));
}

/** In place of the table Field, for a query that sums up a document's fields. */
export function visibleFields(ctx: Context): Prisma.Sql {
  const isShown = sql`NOT ${isSecondLook(ctx, sql`"documentId"`)}`;
  return sql`(
    SELECT "documentId", position, name, segment, value,
      CASE WHEN ${isShown} THEN verdict END AS verdict,
      CASE WHEN ${isShown} THEN correction END AS correction
    FROM "Field" WHERE verdict IS DISTINCT FROM 'missed' OR ${isShown}) AS field`;
}
