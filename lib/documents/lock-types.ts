import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';

export type SamplingPlan = Pick<
  Row.DocumentType,
  'name' | 'acceptedRate' | 'reviewRate' | 'sampleFloor' | 'secondShare'
>;

/**
 * Locks document types until the commit, and creates them on first sight.
 * Locks go in one order: cases or a review, then types by name, then documents and samples.
 */
export function lockTypes({ db, now }: Transaction, names: string[]): Promise<SamplingPlan[]> {
  return db.$queryRaw<SamplingPlan[]>`
    INSERT INTO "DocumentType" (name, "createdAt")
    SELECT DISTINCT name, ${now}::timestamptz FROM unnest(${names}::text[]) AS name ORDER BY name
    ON CONFLICT (name) DO UPDATE SET "createdAt" = "DocumentType"."createdAt"
    RETURNING name, "acceptedRate", "reviewRate", "sampleFloor", "secondShare"`;
}
