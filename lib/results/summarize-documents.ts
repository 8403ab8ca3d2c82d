import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { viewHeading } from '@/lib/documents/document-view';
import { visibleFields } from '@/lib/documents/second-look';
import { isCorrected } from './filter-sql';
import { loadDocuments } from './load-documents';
import type { documentSummary } from './schema';
import { fieldContains } from './search-sql';
import { type Candidate, pickStakes } from './stakes';

const { sql } = Prisma;

const CANDIDATES = 60;
const GLIMPSE_LENGTH = 120;

interface AboutFields {
  counts: { fieldCount: number; checkedCount: number; correctedCount: number };
  candidates: Candidate[] | null;
}

export async function summarizeDocuments(
  ctx: Context,
  ids: string[],
  q?: string | null,
): Promise<z.input<typeof documentSummary>[]> {
  const rows = await loadDocuments<AboutFields>(ctx, ids, aboutFields(ctx, q));
  return rows.map((row) => ({
    ...viewHeading(ctx, row, row.sample),
    ...row.counts,
    ...pickStakes(row.candidates ?? []),
    reviewedBy: row.reviewedBy,
  }));
}

function aboutFields(ctx: Context, q?: string | null): Prisma.Sql {
  const finalType = sql`coalesce(d."correctedType", d."documentType")`;
  return sql`
    (SELECT json_build_object('fieldCount', count(*), 'checkedCount', count(verdict),
        'correctedCount', count(*) FILTER (WHERE ${isCorrected}))
      FROM ${visibleFields(ctx)} WHERE "documentId" = d.id) AS counts,
    (SELECT json_agg(candidate) FROM (
      SELECT name, left(coalesce(correction, value), ${GLIMPSE_LENGTH}::int) AS value,
        ${q ? fieldContains(q) : sql`false`} IS TRUE AS "isFound",
        name <> segment AS "isInRow",
        segment IN (SELECT segment FROM "FieldRule"
          WHERE "documentType" = ${finalType} AND kind = 'money') AS "isMoney",
        segment IN (SELECT unnest("repeatKey") FROM "DocumentType"
          WHERE name = ${finalType}) AS "isKey"
      FROM ${visibleFields(ctx)}
      WHERE "documentId" = d.id AND coalesce(correction, value) <> ''
        AND (verdict IS NULL OR verdict NOT IN ('invented', 'unreadable'))
      ORDER BY "isFound" DESC, "isInRow", position LIMIT ${CANDIDATES}) AS candidate) AS candidates`;
}
