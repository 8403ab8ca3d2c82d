import type { Transaction } from '@/lib/events/transact';
import { hasFinalLabel } from './final-label';
import type { Change } from './replay';

/** One accepted sample, as one threshold in force sees it. */
export interface WatchedLabel extends Change {
  thresholdId: string;
  target: number;
  /** Where and how it has been observed, if it has. */
  position: number | null;
  observedWrong: boolean | null;
}

/**
 * In the order in which they were labelled. A threshold watches the samples whose values it passed,
 * and those since its activation on which a reviewer added the only value of its segment.
 * A value without a score was rejected unjudged, which says nothing about the extractor.
 */
export function readLabels({ db }: Transaction, documentIds: string[]): Promise<WatchedLabel[]> {
  return db.$queryRaw`
    SELECT t.id AS "thresholdId", t.target, s."documentId", s."receivedAt",
      CASE WHEN ${hasFinalLabel} THEN label.wrong END AS wrong,
      o.position, o.wrong AS "observedWrong"
    FROM "Sample" s
    JOIN "Document" d ON d.id = s."documentId" AND d.route = 'accepted'
    JOIN "Threshold" t ON t."documentType" = s."documentType" AND t.extractor = s.extractor
      AND t."endedAt" IS NULL AND t."suspendedAt" IS NULL
    LEFT JOIN (
      SELECT "documentId", segment, max("thresholdId") AS "thresholdId",
        bool_or(score <> 'right') AS wrong
      FROM "Field" WHERE "documentId" = ANY(${documentIds}::text[])
      GROUP BY "documentId", segment
    ) label ON label."documentId" = s."documentId" AND label.segment = t.segment
      AND coalesce(label."thresholdId" = t.id, s."receivedAt" >= t."activatedAt")
    LEFT JOIN "DriftObservation" o ON o."thresholdId" = t.id AND o."documentId" = s."documentId"
    WHERE s."documentId" = ANY(${documentIds}::text[])
      AND (label.wrong IS NOT NULL OR o.wrong IS NOT NULL)
    ORDER BY s."labelledAt", d.serial, t.segment`;
}
