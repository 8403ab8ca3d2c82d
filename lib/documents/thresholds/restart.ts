import type { Transaction } from '@/lib/events/transact';

/**
 * After a drift alarm, nothing that was known of a segment says how it behaves now. Its trials,
 * attempts and offers are discarded, and its schedules start again. The type must be locked.
 */
export async function restartCertification(
  { db, now }: Transaction,
  {
    documentType,
    extractor,
    segment,
  }: { documentType: string; extractor: string; segment: string },
): Promise<void> {
  const place = { documentType, extractor, segment };
  const afresh = { production: 0, validation: 0, restartedAt: now, validationEndedAt: now };
  await db.segmentTrials.upsert({
    where: { documentType_extractor_segment: place },
    create: { ...place, ...afresh },
    update: afresh,
  });
  await db.certificationAttempt.updateMany({
    where: { ...place, discardedAt: null },
    data: { discardedAt: now, awaited: 0, waitsUntil: null },
  });
}
