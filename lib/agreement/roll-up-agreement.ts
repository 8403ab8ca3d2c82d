import { groupBy } from '@/lib/core/group-by';
import type { Row } from '@/lib/db/client';
import { utcDay } from '@/lib/documents/periods';
import { segmentOf, WHOLE_DOCUMENT } from '@/lib/documents/values';
import type { Transaction } from '@/lib/events/transact';
import type { ComparedField } from './compare-reviews';

/**
 * Adds a sample's two reviews to the figures, for good: whatever either person does after they can
 * see the other's verdicts says nothing about how well they agree. The type must be locked.
 */
export async function rollUpAgreement(
  { db }: Transaction,
  document: Pick<Row.Document, 'documentType' | 'extractor' | 'receivedAt'>,
  compared: ComparedField[],
): Promise<void> {
  const { documentType, extractor } = document;
  const day = utcDay(document.receivedAt);
  const rows = compared.flatMap(({ name, ...field }) =>
    [WHOLE_DOCUMENT, segmentOf(name)].map((segment) => ({ ...field, segment })),
  );

  const shapes = groupBy(rows, ({ segment }) => segment).map((fields) => {
    const agreeing = fields.filter(({ agree }) => agree).length;
    return { segment: fields[0].segment, agreeing, differing: fields.length - agreeing };
  });
  await db.$executeRaw`
    INSERT INTO "AgreementRollup" AS rollup
      ("documentType", extractor, day, segment, agreeing, differing, documents)
    SELECT ${documentType}, ${extractor}, ${day}::date, segment, agreeing, differing, 1
    FROM jsonb_populate_recordset(NULL::"AgreementRollup", ${JSON.stringify(shapes)}::jsonb)
    ON CONFLICT ("documentType", extractor, day, segment, agreeing, differing)
    DO UPDATE SET documents = rollup.documents + 1`;

  await db.$executeRaw`
    INSERT INTO "ScorePairRollup" AS rollup
      ("documentType", extractor, day, segment, first, second, count)
    SELECT ${documentType}, ${extractor}, ${day}::date, segment, first, second, count(*)
    FROM jsonb_populate_recordset(NULL::"ScorePairRollup", ${JSON.stringify(rows)}::jsonb)
    GROUP BY segment, first, second
    ON CONFLICT ("documentType", extractor, day, segment, first, second)
    DO UPDATE SET count = rollup.count + excluded.count`;
}
