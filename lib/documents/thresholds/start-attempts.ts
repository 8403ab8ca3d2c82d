import { groupBy } from '@/lib/core/group-by';
import { newId } from '@/lib/core/ids';
import { Prisma } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { trialsDue } from '@/lib/stats/certification';
import { runWhenLabelled } from './run-attempts';
import type { Basis } from './schema';
import { candidates, everyDocument, raiseCounters } from './trials';

// When an attempt starts depends on counts alone, never on how the labels look: a lead who could
// choose the moment would certify a lucky streak. The types must be locked.

const { sql } = Prisma;

interface Counter {
  documentType: string;
  extractor: string;
  segment: string;
  target: number;
  trials: number;
  /** The trials of its last attempt on this basis and target. */
  previous: number | null;
}

/** These samples have just had their turn. One query, unless that makes an attempt due. */
export function countTurns(tx: Transaction, documentIds: string[]): Promise<void> {
  return startDue(tx, 'production', raiseCounters('production', documentIds));
}

export async function checkSchedules(tx: Transaction, documentTypes: string[]): Promise<void> {
  const counters = sql`
    SELECT * FROM "SegmentTrials" WHERE "documentType" = ANY(${documentTypes}::text[])`;
  // In this order, because a production certificate ends validation's right to certify.
  await startDue(tx, 'production', counters);
  await startDue(tx, 'validation', counters);
}

async function startDue(tx: Transaction, basis: Basis, counters: Prisma.Sql): Promise<void> {
  const rows = await tx.db.$queryRaw<Counter[]>`
    WITH counter AS (${counters})
    SELECT "documentType", extractor, segment, target, ${Prisma.raw(basis)} AS trials, (
      SELECT max(trials) FROM "CertificationAttempt" AS earlier
      WHERE (earlier."documentType", earlier.extractor, earlier.segment, earlier.target)
          = (counter."documentType", counter.extractor, counter.segment, type.target)
        AND basis = ${basis}::"Basis" AND "discardedAt" IS NULL) AS previous
    FROM counter JOIN "DocumentType" AS type ON type.name = "documentType"
    WHERE ${basis === 'validation' ? sql`"validationEndedAt" IS NULL` : sql`TRUE`}
    ORDER BY "documentType", extractor, segment`;

  const due = rows.filter(({ trials, target, previous }) => trials >= trialsDue(target, previous));
  for (const own of groupBy(due, (each) => JSON.stringify([each.documentType, each.extractor]))) {
    const ids = await freeze(tx, basis, own);
    await runWhenLabelled(tx, sql`id = ANY(${ids}::text[])`);
  }
}

/** One pass over the documents of a type and extractor, however many segments are due. */
async function freeze(
  { db, now }: Transaction,
  basis: Basis,
  due: [Counter, ...Counter[]],
): Promise<string[]> {
  const [{ documentType, extractor, target }] = due;
  const segments = due.map(({ segment }) => segment);
  const ids = due.map(() => newId('att'));
  const chosen = sql`${everyDocument(basis, due[0])}
    AND f.segment = ANY(${segments}::text[])`;

  await db.$executeRaw`
    INSERT INTO "CertificationAttempt" (id, "documentType", extractor, segment, basis, target,
      "trialIds", trials, "frozenAt", "waitsUntil")
    SELECT due.id, ${documentType}, ${extractor}, segment, ${basis}::"Basis", ${target},
      array_agg(candidate.id), count(*), ${now}, ${now}
    FROM unnest(${ids}::text[], ${segments}::text[]) AS due (id, segment)
    JOIN (${candidates(basis, chosen)}) AS candidate USING (segment)
    WHERE "isTrial"
    GROUP BY due.id, segment`;
  return ids;
}
