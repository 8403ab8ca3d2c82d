import { Prisma } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { WHOLE_DOCUMENT } from '../values';
import { EVERY_BIN, keyOf, rollupColumns, tallies, values, withIds } from './label-sql';

// Reports read LabelRollup and LabelError, never the documents. These keep both exact, in the
// transaction that changes a label. The documents' types must be locked.

/** Takes documents out of the rollups, changes them, and puts them back as they then are. */
export async function retally<Result>(
  tx: Transaction,
  documentIds: string[],
  change: () => Promise<Result>,
): Promise<Result> {
  await takeOut(tx, documentIds);
  const result = await change();
  await tally(tx, withIds(documentIds));
  return result;
}

/** Adds documents that are not in the rollups. Changed labels make their calibration stale. */
export async function tally(
  { db }: Transaction,
  where: Prisma.Sql,
  { labelsChanged = true } = {},
): Promise<void> {
  await db.$executeRaw`
    WITH coming AS (${tallies(where)}),
    listed AS (
      INSERT INTO "LabelError" ("documentId", ${errorColumns})
      SELECT id, ${errorColumns} FROM (${values(where)}) AS value WHERE score = 'wrong'),
    noted AS (
      UPDATE "Extractor" e SET "labelChanges" = "labelChanges" + changed.documents
      FROM (
        SELECT basis, "documentType", extractor, sum(documents) AS documents FROM coming
        WHERE ${labelsChanged}::boolean
          AND bin = ${EVERY_BIN} AND segment = ${WHOLE_DOCUMENT} AND state <> 'open'
        GROUP BY basis, "documentType", extractor) AS changed
      WHERE (e.basis, e."documentType", e.name)
        = (changed.basis, changed."documentType", changed.extractor))
    INSERT INTO "LabelRollup" AS kept (${rollupColumns})
    SELECT ${rollupColumns} FROM coming
    ON CONFLICT (${keyOf()}) DO UPDATE SET ${sums('+', 'excluded')},
      "weightMax" = greatest(kept."weightMax", excluded."weightMax")`;
}

async function takeOut({ db }: Transaction, documentIds: string[]): Promise<void> {
  const isSameRow = Prisma.sql`(${keyOf('kept')}) = (${keyOf('leaving')})`;
  await db.$executeRaw`
    WITH leaving AS (${tallies(withIds(documentIds))}),
    unlisted AS (DELETE FROM "LabelError" WHERE "documentId" = ANY(${documentIds}::text[])),
    emptied AS (
      DELETE FROM "LabelRollup" AS kept USING leaving
      WHERE ${isSameRow} AND kept.documents <= leaving.documents)
    UPDATE "LabelRollup" AS kept SET ${sums('-', 'leaving')}
    FROM leaving WHERE ${isSameRow} AND kept.documents > leaving.documents`;
}

const errorColumns = Prisma.sql`position, basis, "documentType", extractor, segment, kind, bin,
  accepted, "hadTurn", "receivedAt"`;

function sums(sign: '+' | '-', other: 'excluded' | 'leaving'): Prisma.Sql {
  const columns = [
    'documents',
    'weightSum',
    'weightSquares',
    'confidenceSum',
    'missed',
    'invented',
  ];
  const each = columns.map((name) => `"${name}" = kept."${name}" ${sign} ${other}."${name}"`);
  return Prisma.raw(each.join(', '));
}
