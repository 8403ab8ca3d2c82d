import type { Row } from '@/lib/db/client';
import { retally } from '../labels/retally';
import { observeLater } from '../observe-later';
import { scoreAgainstTruth } from '../values';
import type { Transaction } from '@/lib/events/transact';
import { ruleOf } from './rule-of';
import type { TypeRules } from './schema';

type Label = Pick<Row.Field, 'documentId' | 'position' | 'name' | 'value' | 'score'> & {
  truth: string;
};

/** Scores truths and corrections again. A review's history keeps the score that it had then. */
export async function rescore(
  tx: Transaction,
  documentIds: string[],
  type: { name: string; rules: TypeRules },
): Promise<void> {
  const { db } = tx;
  // Labels belong to the type that was sent. The lock lets a review that is under way finish.
  const locked = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Document"
    WHERE id = ANY(${documentIds}::text[]) AND "documentType" = ${type.name} AND "erasedAt" IS NULL
    ORDER BY id FOR NO KEY UPDATE`;

  const labels = await db.$queryRaw<Label[]>`
    SELECT "documentId", position, name, value, score, coalesce(truth, correction) AS truth
    FROM "Field"
    WHERE "documentId" = ANY(${locked.map(({ id }) => id)}::text[])
      AND (truth IS NOT NULL OR verdict = 'corrected') AND value <> coalesce(truth, correction)`;

  const changed = labels.flatMap(({ documentId, position, name, value, truth, score: stored }) => {
    const score = scoreAgainstTruth(value, truth, ruleOf(type.rules, name));
    return score === stored ? [] : { documentId, position, score };
  });
  if (changed.length === 0) return;

  const ids = changed.map(({ documentId }) => documentId);
  await retally(
    tx,
    ids,
    () => db.$executeRaw`
    UPDATE "Field" SET score = changed.score
    FROM jsonb_populate_recordset(NULL::"Field", ${JSON.stringify(changed)}::jsonb) AS changed
    WHERE "Field"."documentId" = changed."documentId" AND "Field".position = changed.position`,
  );
  await observeLater(tx, ids);
}
