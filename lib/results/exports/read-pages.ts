import type { Context } from '@/lib/core/operation';
import { Prisma, type Row } from '@/lib/db/client';
import { viewFields, viewHeading } from '@/lib/documents/document-view';
import { withoutVerdicts } from '@/lib/documents/second-look';
import { type Place, type Selection, takeStep } from '../find-documents';
import { loadDocuments } from '../load-documents';
import type { ExportedDocument } from './schema';

const { sql } = Prisma;

const DOCUMENTS_A_STEP = 500;
const BYTES_A_PAGE = 1_000_000;
/** Its column names, numbers and box as JSON. */
const BYTES_A_FIELD = 400;

export interface WholeDocument extends ExportedDocument {
  sourceText: string | null;
}

/** The ids of a whole list. Nothing is held between steps, and none is taken until asked for. */
export async function* readIds(ctx: Context, selection: Selection): AsyncGenerator<string[]> {
  let after: Place | null = null;
  do {
    ctx.signal?.throwIfAborted();
    const { ids, next } = await takeStep(ctx, selection, after, DOCUMENTS_A_STEP);
    if (ids.length > 0) yield ids;
    after = next;
  } while (after);
}

/** The documents of a whole list, in pages of about the same size, however large each one is. */
export async function* readPages(
  ctx: Context,
  selection: Selection,
): AsyncGenerator<WholeDocument[]> {
  for await (const ids of readIds(ctx, selection)) {
    for (const page of await splitBySize(ctx, ids)) {
      // The filters again, for a document that has been reviewed since its id was read.
      const rows = await loadDocuments<{ fields: Row.Field[] | null; sourceText: string | null }>(
        ctx,
        page,
        sql`d."sourceText",
          (SELECT json_agg(f ORDER BY position) FROM "Field" f WHERE "documentId" = d.id) AS fields`,
        selection.where,
      );
      yield rows.map((row) => {
        const fields = row.fields ?? [];
        const shown = row.isSecondLook ? withoutVerdicts(fields) : fields;
        return {
          ...viewHeading(ctx, row, row.sample),
          reviewedBy: row.reviewedBy,
          fields: viewFields(ctx, row, row.sample, shown),
          sourceText: row.sourceText,
        };
      });
    }
  }
}

async function splitBySize({ db }: Context, ids: string[]): Promise<string[][]> {
  const pages = await db.$queryRaw<{ ids: string[] }[]>`
    SELECT array_agg(id ORDER BY place) AS ids FROM (
      SELECT d.id, place, sum(coalesce(octet_length(d."sourceText"), 0) + (
        SELECT coalesce(sum(${BYTES_A_FIELD}::int + coalesce(octet_length(value), 0)
          + coalesce(octet_length(correction), 0) + coalesce(octet_length(truth), 0)), 0)
        FROM "Field" WHERE "documentId" = d.id)) OVER (ORDER BY place) AS bytes
      FROM unnest(${ids}::text[]) WITH ORDINALITY AS wanted (id, place)
      JOIN "Document" d ON d.id = wanted.id) AS sized
    GROUP BY floor(bytes / ${BYTES_A_PAGE}::int) ORDER BY min(place)`;
  return pages.map((page) => page.ids);
}
