import { invalid } from '@/lib/core/error';
import { limits } from '@/lib/core/limits';
import { operation } from '@/lib/core/operation';
import { type PageQuery, type Position, toCursor } from '@/lib/core/paging';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import { filterSql } from './filter-sql';
import { type Place, select, takeStep } from './find-documents';
import type { DocumentFilters } from './schema';
import { summarizeDocuments } from './summarize-documents';

/** A search that finds nothing in so many steps answers with a cursor to go on from. */
const STEPS_A_REQUEST = 5;

export const listDocuments = operation(
  'documents.read',
  async (ctx, { limit, cursor, ...filters }: PageQuery & DocumentFilters) => {
    const selection = await select(ctx, await filterSql(ctx, filters), filters.q);
    let { ids, next } = await takeStep(ctx, selection, cursor ? toPlace(cursor) : null, limit);
    for (let steps = 1; steps < STEPS_A_REQUEST; steps++) {
      if (ids.length > 0 || !next || ctx.signal?.aborted) break;
      ({ ids, next } = await takeStep(ctx, selection, next, limit));
    }
    return {
      items: await summarizeDocuments(ctx, ids, filters.q),
      nextCursor: next && toCursor(toPosition(next)),
    };
  },
);

function toPosition({ receivedAt, serial, isExact }: Place): Position {
  return { at: receivedAt, id: `${serial}${isExact ? ' exact' : ''}` };
}

function toPlace({ at, id }: Position): Place {
  const [, serial, exact] = /^(\d{1,18})( exact)?$/.exec(id) ?? [];
  if (!serial) throw invalid({ pointer: '/cursor', detail: 'Pass a nextCursor of this list.' });
  return { receivedAt: at, serial: BigInt(serial), isExact: Boolean(exact) };
}

export const listFilterChoices = operation('documents.read', async ({ db }) => {
  const byName = { orderBy: { name: 'asc' }, take: limits.pageSize } as const;
  const types = await db.documentType.findMany({ ...byName, select: { name: true } });
  const extractors = await db.extractor.groupBy({ ...byName, by: ['name'] });
  const reviewers = await db.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, name FROM "Person" p
    WHERE (SELECT max("submittedAt") FROM "Review" WHERE "holderId" = p.id) IS NOT NULL
    ORDER BY name`;
  return {
    documentTypes: types.map(({ name }) => name),
    extractors: extractors.map(({ name }) => name || UNNAMED_EXTRACTOR),
    reviewers,
  };
});
