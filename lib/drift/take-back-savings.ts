import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import type { Transaction } from '@/lib/events/transact';
import { isNoSample } from './unchecked';

/** A recalled document has not skipped review after all. A sample never counted as one that did. */
export async function takeBackSavings({ db }: Transaction, documentIds: string[]): Promise<void> {
  await db.$executeRaw`
    UPDATE "ArrivalRollup" AS kept SET unreviewed = greatest(0, kept.unreviewed - recalled.documents)
    FROM (
      SELECT "documentType", extractor, ("receivedAt" AT TIME ZONE 'UTC')::date AS day,
        count(*)::int AS documents
      FROM "Document" d WHERE d.id = ANY(${documentIds}::text[]) AND ${isNoSample}
      GROUP BY 1, 2, 3) AS recalled
    WHERE (kept."documentType", kept.extractor, kept.day)
        = (recalled."documentType", recalled.extractor, recalled.day)
      AND kept.route = 'accepted' AND kept.segment = ${WHOLE_DOCUMENT}`;
}
