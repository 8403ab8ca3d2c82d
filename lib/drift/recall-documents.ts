import { groupBy } from '@/lib/core/group-by';
import { actingPerson, operation } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { lockTypes } from '@/lib/documents/lock-types';
import { transact, type Transaction } from '@/lib/events/transact';
import { type AlarmRow, findAlarm, viewWatched } from './alarm-view';
import { closeIfOpen } from './close-alarm';
import { type Candidate, queueForReview } from './queue-for-review';
import { RECALL_PAGE, type RecallRequest, type RecallResult } from './schema';
import { takeBackSavings } from './take-back-savings';
import { isNoSample, isUnchecked } from './unchecked';

/** One page of a recall. A recall of all that reaches its end closes the alarm. */
export const recallDocuments = operation(
  'alarms.handle',
  (ctx, { id, ...request }: RecallRequest & { id: string }) =>
    transact(ctx, async (tx): Promise<RecallResult> => {
      const { documents: chosen, reason } = request;
      const alarm = await findAlarm(tx, id);
      await lockTypes(tx, [alarm.threshold.documentType]);

      const found = await lockCandidates(tx, alarm, request);
      const queued = await queueForReview(tx, found.slice(0, RECALL_PAGE));
      const recalled = queued.filter(({ isSample }) => !isSample).length;
      if (queued.length > 0) await record(tx, alarm, queued, { reason, recalled });

      const more = found.length > queued.length;
      if (!chosen && !more) await closeIfOpen(tx, alarm, reason);
      const listed = new Set(found.map(({ key }) => key));
      return { recalled, more, notListed: chosen?.filter((key) => !listed.has(key)) ?? [] };
    }),
);

/**
 * One more than a page, if there are so many. One that is amended meanwhile drops out. A sample
 * cannot be chosen by name, or the answer would tell its route.
 */
function lockCandidates(
  { db }: Transaction,
  alarm: AlarmRow,
  { since, documents }: RecallRequest,
): Promise<Candidate[]> {
  const wanted = documents
    ? Prisma.sql`d.key = ANY(${documents}::text[]) AND ${isNoSample}
        AND ${isUnchecked(alarm, 'activation')}`
    : isUnchecked(alarm, since);
  return db.$queryRaw`
    SELECT d.id, d.key, d."caseId", NOT ${isNoSample} AS "isSample"
    FROM "Document" d WHERE ${wanted}
    ORDER BY d."receivedAt" DESC, d.id DESC LIMIT ${RECALL_PAGE + 1}
    FOR NO KEY UPDATE OF d`;
}

/** The revision stays: a pending sample that had a higher one would show that it was accepted. */
async function record(
  tx: Transaction,
  { id: alarmId, threshold }: AlarmRow,
  queued: Candidate[],
  { reason, recalled }: { reason: string; recalled: number },
): Promise<void> {
  const ids = queued.map(({ id }) => id);
  await tx.db.$executeRaw`
    UPDATE "Document" SET status = 'in_review' WHERE id = ANY(${ids}::text[])`;
  await tx.db.$executeRaw`
    INSERT INTO "Recall" ("documentId", "alarmId", reason, "recalledById", "recalledAt")
    SELECT unnest(${ids}::text[]), ${alarmId}, ${reason}, ${actingPerson(tx).id}, ${tx.now}`;
  await takeBackSavings(tx, ids);
  await tx.db.driftAlarm.update({
    where: { id: alarmId },
    data: { recalled: { increment: recalled } },
  });

  const { documentType, extractor, segment } = viewWatched(threshold);
  for (const ofCase of groupBy(queued, ({ caseId }) => caseId ?? '')) {
    const documents = ofCase.map(({ key: id }) => ({ id, documentType, extractor }));
    tx.emit({
      type: 'documents.recalled',
      subjectId: alarmId,
      caseId: ofCase[0].caseId ?? undefined,
      data: { documents, segment, reason },
    });
  }
  tx.emit({
    type: 'drift.documents_recalled',
    subjectId: alarmId,
    data: { documentType, extractor, segment, recalled, reason },
  });
}
