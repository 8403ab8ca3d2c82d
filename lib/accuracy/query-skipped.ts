import type { Context } from '@/lib/core/operation';
import { windowStart } from '@/lib/documents/periods';
import type { Subject } from './estimate';

export interface Skipped extends Subject {
  accepted: boolean;
  documents: number;
}

/** The samples that someone has skipped and nobody has reviewed. */
export function querySkipped({ db, now }: Context): Promise<Skipped[]> {
  return db.$queryRaw<Skipped[]>`
    SELECT d."documentType", d.extractor, d.route = 'accepted' AS accepted,
      count(*)::int AS documents
    FROM "Review" r
      JOIN "Sample" s ON s."documentId" = r."documentId"
      JOIN "Document" d ON d.id = r."documentId"
    WHERE r.id = ANY(ARRAY(SELECT "reviewId" FROM "ReviewSkip" WHERE "skippedAt" > ${windowStart(now)}))
      AND r.status = 'pending' AND s."labelledAt" IS NULL AND s."receivedAt" > ${windowStart(now)}
    GROUP BY 1, 2, 3`;
}
