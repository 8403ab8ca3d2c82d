import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { EVERY_BIN } from '@/lib/documents/labels/label-sql';
import { utcDay, windowStart } from '@/lib/documents/periods';
import { countThresholds } from '@/lib/documents/thresholds/count-thresholds';
import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import type { Subject } from './estimate';
import type { AccuracyQuery, LeftOut } from './schema';

const { sql } = Prisma;

/** One document makes an extractor the newest, while an older one may still carry all the traffic. */
export async function findLeftOut(
  ctx: Context,
  query: AccuracyQuery,
  covered: Subject[],
): Promise<LeftOut[]> {
  const chosen = new Map(covered.map(({ documentType, extractor }) => [documentType, extractor]));
  const counted = await countBySubject(ctx, query);
  const others = counted.filter(
    ({ documentType, extractor, documents }) =>
      documents > 0 && chosen.get(documentType) !== extractor,
  );
  if (others.length === 0) return [];

  const thresholdsOf = await countThresholds(ctx);
  return others
    .map((each) => ({ ...each, extractor: each.extractor || null, thresholds: thresholdsOf(each) }))
    .sort((one, other) => other.documents - one.documents);
}

function countBySubject(
  { db, now }: Context,
  { basis, documentType }: AccuracyQuery,
): Promise<(Subject & { documents: number })[]> {
  const rollups =
    basis === 'production'
      ? sql`"ArrivalRollup" WHERE day >= ${utcDay(windowStart(now))}::date`
      : sql`"LabelRollup" WHERE basis = 'validation' AND bin = ${EVERY_BIN}`;
  return db.$queryRaw`
    SELECT "documentType", extractor, sum(documents)::int AS documents
    FROM ${rollups} AND segment = ${WHOLE_DOCUMENT}
      AND ${documentType ? sql`"documentType" = ${documentType}` : sql`TRUE`}
    GROUP BY 1, 2 ORDER BY 1, 2`;
}
