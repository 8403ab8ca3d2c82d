import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import type { HeadingRow } from '@/lib/documents/document-view';
import { isSecondLook, unreviewed } from '@/lib/documents/second-look';
import type { Person } from './schema';

const { sql } = Prisma;

export interface LoadedDocument extends HeadingRow {
  /** Only while it awaits its review. */
  sample: { labelledAt: null } | null;
  reviewedBy: Person | null;
  /** The caller holds its second review, so it is given as it arrived. */
  isSecondLook: boolean;
}

/**
 * Documents in the order of their ids, with more columns about their fields. It is one statement,
 * so a review that commits meanwhile is seen whole or not at all.
 */
export async function loadDocuments<More>(
  ctx: Context,
  ids: string[],
  more: Prisma.Sql,
  where = sql`true`,
): Promise<(LoadedDocument & More)[]> {
  const rows = await ctx.db.$queryRaw<(LoadedDocument & More)[]>`
    SELECT d.key, d.extractor, d.origin, d."documentType", d."correctedType", d.flags, d.route,
      d.reasons, d.status, d.rejection, d.revision, d."dueAt", d."receivedAt", d."reviewedAt",
      (SELECT json_build_object('key', key) FROM "Case" WHERE id = d."caseId") AS "case",
      (SELECT json_build_object('labelledAt', NULL) FROM "Sample"
        WHERE "documentId" = d.id AND "labelledAt" IS NULL) AS sample,
      (SELECT json_build_object('id', p.id, 'name', p.name)
        FROM "Review" r JOIN "Person" p ON p.id = r."holderId"
        WHERE r."documentId" = d.id AND r.status = 'submitted' AND r.kind <> 'second'
          AND d."reviewedAt" IS NOT NULL
        ORDER BY r.revision DESC LIMIT 1) AS "reviewedBy",
      ${isSecondLook(ctx, sql`d.id`)} AS "isSecondLook",
      ${more}
    FROM unnest(${ids}::text[]) WITH ORDINALITY AS wanted (id, place)
    JOIN "Document" d ON d.id = wanted.id
    WHERE ${where}
    ORDER BY wanted.place`;
  return rows.map((row) => (row.isSecondLook ? { ...row, ...unreviewed } : row));
}
