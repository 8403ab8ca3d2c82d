import type { Row } from '@/lib/db/client';
import { refreshRepeatKey } from '@/lib/documents/document-types/repeats';
import { retally } from '@/lib/documents/labels/retally';
import { noteLabel } from '@/lib/documents/thresholds/run-attempts';
import { giveTurnsIfCaughtUp } from '@/lib/documents/turns';
import { observeLabel } from '@/lib/drift/observe-label';
import type { Transaction } from '@/lib/events/transact';
import type { JudgedField } from './judge-fields';
import type { Outcome, Standing } from './standing';

type Status = Row.Document['status'];

export function statusAfter({ rejection }: Outcome): Status {
  return rejection === null ? 'reviewed' : 'rejected';
}

/** Keeps an outcome as the history of a review, which it closes. A second review makes no revision. */
export async function closeReview(
  { db, now }: Transaction,
  id: string,
  { document }: Standing,
  { fields, ...whole }: Outcome & { note?: string; revision?: null },
): Promise<void> {
  await db.review.update({
    where: { id },
    data: {
      revision: document.revision + 1,
      ...whole,
      status: 'submitted',
      version: { increment: 1 },
      submittedAt: now,
      leaseExpiresAt: null,
      ahead: false,
    },
  });
  await db.$executeRaw`
    INSERT INTO "Verdict" ("reviewId", name, verdict, value, score)
    SELECT ${id}, name, verdict, correction, score
    FROM jsonb_populate_recordset(NULL::"Field", ${JSON.stringify(fields)}::jsonb)`;
}

/** Makes an outcome the one that stands. Without one, the document is as it arrived. */
export async function storeOutcome(
  tx: Transaction,
  standing: Standing,
  outcome: Outcome | null,
  status: Status,
): Promise<void> {
  const { sample } = standing;
  if (!sample) return writeOutcome(tx, standing, outcome, status);

  const { documentId } = sample;
  const labelledAt = outcome && (sample.labelledAt ?? tx.now);
  await retally(tx, [documentId], async () => {
    await writeOutcome(tx, standing, outcome, status);
    await tx.db.sample.update({ where: { documentId }, data: { labelledAt } });
  });
  await giveTurnsIfCaughtUp(tx, [sample.documentType]);
  if (standing.document.route === 'accepted') await observeLabel(tx, sample.documentId);
  await noteLabel(tx, sample);
}

async function writeOutcome(
  tx: Transaction,
  { document, verdicts }: Standing,
  outcome: Outcome | null,
  status: Status,
): Promise<void> {
  const { id: documentId } = document;
  const isFinal = status === 'reviewed' || status === 'rejected';

  if (verdicts.length > 0) await clearVerdicts(tx, documentId);
  await writeVerdicts(tx, documentId, outcome?.fields ?? []);
  await tx.db.document.update({
    where: { id: documentId },
    data: {
      status,
      revision: document.revision + 1,
      reviewedAt: isFinal ? tx.now : null,
      correctedType: outcome?.correctedType ?? null,
      rejection: outcome?.rejection ?? null,
    },
  });
  await refreshRepeatKey(tx, documentId);
}

async function clearVerdicts({ db }: Transaction, documentId: string): Promise<void> {
  await db.field.deleteMany({ where: { documentId, verdict: 'missed' } });
  await db.field.updateMany({
    where: { documentId },
    data: { verdict: null, correction: null, score: null },
  });
}

async function writeVerdicts(
  { db }: Transaction,
  documentId: string,
  judged: JudgedField[],
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "Field" ("documentId", position, name, segment, verdict, correction, score)
    SELECT ${documentId}, position, name, segment, verdict, correction, score
    FROM jsonb_populate_recordset(NULL::"Field", ${JSON.stringify(judged)}::jsonb)
    ON CONFLICT ("documentId", position) DO UPDATE SET
      verdict = excluded.verdict, correction = excluded.correction, score = excluded.score`;
}
