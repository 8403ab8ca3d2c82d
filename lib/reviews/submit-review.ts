import { HoldpointError } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { lockTypes } from '@/lib/documents/lock-types';
import { giveTurnsIfCaughtUp } from '@/lib/documents/turns';
import { transact, type Transaction } from '@/lib/events/transact';
import { type JudgedField, judgeFields } from './judge-fields';
import { lockHeldReview } from './lease';
import { type ReviewRow, viewReview } from './read-review';
import type { Submission } from './schema';

export const submitReview = operation('reviews.work', (ctx, input: Submission & { id: string }) =>
  transact(ctx, async (tx) => {
    const review = await lockHeldReview(tx, input.id);
    const { id, documentId, version } = review;
    if (input.version !== undefined && input.version !== version) {
      throw new HoldpointError(
        'stale_version',
        'This document has changed since you opened it. Look at it again before you submit.',
        { version },
      );
    }

    const sample = review.sampleOrder !== null;
    const fields = await tx.db.field.findMany({ where: { documentId } });
    const judged = judgeFields(fields, input.fields, { sample });

    if (sample) await labelSample(tx, review);
    await storeVerdicts(tx, review, judged);
    await tx.db.review.update({
      where: { id },
      data: {
        status: 'submitted',
        version: version + 1,
        submittedAt: tx.now,
        leaseExpiresAt: null,
      },
    });
    const { caseId } = await tx.db.document.update({
      where: { id: documentId },
      data: { status: 'reviewed', reviewedAt: tx.now },
    });

    const view = await viewReview(tx, id);
    tx.emit({
      type: 'document.reviewed',
      subjectId: documentId,
      caseId: caseId ?? undefined,
      data: view.document,
    });
    return view;
  }),
);

async function labelSample(tx: Transaction, review: ReviewRow): Promise<void> {
  const { documentId, documentType } = review;
  await lockTypes(tx, [documentType]);
  await tx.db.sample.update({ where: { documentId }, data: { labelledAt: tx.now } });
  await giveTurnsIfCaughtUp(tx, [documentType]);
}

async function storeVerdicts(
  { db }: Transaction,
  { id, documentId }: ReviewRow,
  judged: JudgedField[],
): Promise<void> {
  await db.$executeRaw`
    WITH judged AS (
      SELECT * FROM jsonb_populate_recordset(NULL::"Field", ${JSON.stringify(judged)}::jsonb)
    ), history AS (
      INSERT INTO "Verdict" ("reviewId", name, verdict, value, score)
      SELECT ${id}, name, verdict, correction, score FROM judged
    )
    INSERT INTO "Field" ("documentId", position, name, segment, verdict, correction, score)
    SELECT ${documentId}, position, name, segment, verdict, correction, score FROM judged
    ON CONFLICT ("documentId", position) DO UPDATE SET
      verdict = excluded.verdict, correction = excluded.correction, score = excluded.score`;
}
