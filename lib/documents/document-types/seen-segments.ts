import { limits } from '@/lib/core/limits';
import type { Context } from '@/lib/core/operation';
import { WHOLE_DOCUMENT } from '../values';
import { type DocumentTypeView, RECENT_DOCUMENTS } from './schema';

/** Those of recent documents in their own order, with examples, and then those seen only earlier. */
export async function findSeenSegments(
  { db }: Context,
  documentType: string,
): Promise<DocumentTypeView['segments']> {
  const recent = await db.$queryRaw<DocumentTypeView['segments']>`
    SELECT segment,
      coalesce((array_agg(example ORDER BY newest DESC) FILTER (WHERE example <> ''))[1:3], '{}')
        AS examples
    FROM (
      SELECT segment, left(value, 60) AS example, max(serial) AS newest, min(position) AS position
      FROM (
        SELECT id, serial FROM "Document" WHERE "documentType" = ${documentType}
        ORDER BY serial DESC LIMIT ${RECENT_DOCUMENTS}) AS document
      JOIN "Field" ON "documentId" = document.id
      GROUP BY segment, example) AS seen
    GROUP BY segment
    ORDER BY min(position), segment
    LIMIT ${limits.fieldsPerDocument}`;

  const earlier = await db.$queryRaw<{ segment: string }[]>`
    SELECT DISTINCT segment FROM "ArrivalRollup"
    WHERE "documentType" = ${documentType}
      AND segment <> ALL(${[WHOLE_DOCUMENT, ...recent.map(({ segment }) => segment)]}::text[])
    ORDER BY segment
    LIMIT ${limits.fieldsPerDocument - recent.length}`;
  return [...recent, ...earlier.map(({ segment }) => ({ segment, examples: [] }))];
}
