import { Prisma } from '@/lib/db/client';
import { lockTypes } from '@/lib/documents/lock-types';
import type { Transaction } from '@/lib/events/transact';

const { sql, raw } = Prisma;

// Scores, confidences and whether a value was blank all stay, so that no statistic moves.

function hidden(column: string): Prisma.Sql {
  return raw(`${column} = CASE WHEN ${column} ~ '\\S' THEN '[erased]' ELSE ${column} END`);
}

/** In the order that a review takes them. */
export async function lockDocuments(tx: Transaction, ids: string[]): Promise<void> {
  const { db } = tx;
  await db.$executeRaw`
    SELECT FROM "Review" WHERE "documentId" = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`;
  const types = await db.$queryRaw<{ name: string }[]>`
    SELECT DISTINCT "documentType" AS name FROM "Document" WHERE id = ANY(${ids}::text[])`;
  await lockTypes(
    tx,
    types.map(({ name }) => name),
  );
  await db.$executeRaw`SELECT FROM "Document" WHERE id = ANY(${ids}::text[]) ORDER BY id FOR UPDATE`;
}

/** The documents must be locked. One that awaits its review is rejected, and a sample stays unlabelled. */
export async function blankDocuments(tx: Transaction, ids: string[]): Promise<void> {
  const { db, now } = tx;
  const ofDocuments = sql`"documentId" = ANY(${ids}::text[])`;
  const ofReviews = sql`"reviewId" IN (SELECT id FROM "Review" WHERE ${ofDocuments})`;

  await forgetInRepeats(tx, ids);
  await db.$executeRaw`UPDATE "Field" SET ${hidden('value')}, ${hidden('truth')}, ${hidden('correction')}, "textStart" = NULL, "textEnd" = NULL WHERE ${ofDocuments}`;
  await db.$executeRaw`UPDATE "Verdict" SET ${hidden('value')} WHERE ${ofReviews}`;
  await db.$executeRaw`UPDATE "ReviewSkip" SET ${hidden('reason')} WHERE ${ofReviews}`;
  await db.$executeRaw`
    UPDATE "Review" SET status = 'withdrawn', "holderId" = NULL, "leasedFrom" = NULL,
      "leaseExpiresAt" = NULL, ahead = FALSE, version = version + 1
    WHERE ${ofDocuments} AND status = 'pending'`;
  await db.$executeRaw`
    UPDATE "Review" SET "documentKey" = '', suggested = NULL,
      ${hidden('question')}, ${hidden('note')}, ${hidden('rejection')}
    WHERE ${ofDocuments}`;

  const unreviewed = await db.$queryRaw<{ id: string }[]>`
    UPDATE "Document" SET status = 'rejected', rejection = 'Erased.'
    WHERE id = ANY(${ids}::text[]) AND status = 'in_review' RETURNING id`;
  await db.$executeRaw`
    UPDATE "Document" SET key = 'erased-' || gen_random_uuid(), "contentDigest" = '', "repeatDigest" = NULL,
      flags = array_fill('erased'::text, ARRAY[least(1, cardinality(flags))]), reasons = '[]',
      origin = NULL, "sourceText" = NULL, ${hidden('rejection')}, "erasedAt" = ${now}
    WHERE id = ANY(${ids}::text[])`;
  for (const { id } of unreviewed) tx.emit({ type: 'document.erased', subjectId: id, data: {} });
}

/** A later document that repeats one of these names it. */
async function forgetInRepeats({ db }: Transaction, ids: string[]): Promise<void> {
  await db.$executeRaw`
    WITH erased AS (SELECT key FROM "Document" WHERE id = ANY(${ids}::text[]))
    UPDATE "Document" SET reasons = (
      SELECT jsonb_agg(CASE WHEN reason #>> '{earlier,id}' IN (SELECT key FROM erased)
        THEN reason - 'earlier' || '{"detail": "It repeats a document that has been erased."}'
        ELSE reason END ORDER BY place)
      FROM jsonb_array_elements(reasons) WITH ORDINALITY AS each (reason, place))
    WHERE reasons @> '[{"code": "repeat"}]'
      AND jsonb_path_query_first(reasons, '$[*].earlier.id') #>> '{}' IN (SELECT key FROM erased)`;
}
