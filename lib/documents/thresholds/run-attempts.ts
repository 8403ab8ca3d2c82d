import { systemActor } from '@/lib/core/actor';
import { groupBy } from '@/lib/core/group-by';
import { Prisma, type Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { certify, type TrialGroup } from '@/lib/stats/certification';
import { subjectOfType } from '../document-types/put-type';
import { SAMPLE_DAYS, sampleCutoff } from '../periods';

type Frozen = Pick<
  Row.CertificationAttempt,
  'id' | 'documentType' | 'extractor' | 'segment' | 'basis' | 'target' | 'trials' | 'awaited'
>;

type Result = Frozen &
  Pick<Row.CertificationAttempt, 'wrong' | 'offered' | 'passed' | 'passedWrong'>;

/** A sample's label has come, changed or gone. One query, unless an attempt can now run. */
export function noteLabel(
  tx: Transaction,
  { documentId, documentType }: Row.Sample,
): Promise<void> {
  const waitsForIt = Prisma.sql`"documentType" = ${documentType} AND ${documentId} = ANY("trialIds")`;
  return runWhenLabelled(tx, waitsForIt);
}

/**
 * Of the frozen attempts that are chosen, runs those whose trials are all labelled or overdue, and
 * notes what the others wait for. Their type must be locked.
 */
export async function runWhenLabelled(tx: Transaction, chosen: Prisma.Sql): Promise<void> {
  const frozen = await tx.db.$queryRaw<Frozen[]>`
    UPDATE "CertificationAttempt" AS attempt SET (awaited, "waitsUntil") = (
      SELECT count(*), max("receivedAt") + ${SAMPLE_DAYS} * interval '24 hours'
      FROM "Sample" AS sample
      WHERE (sample."documentType", sample.extractor) = (attempt."documentType", attempt.extractor)
        AND "receivedAt" > ${sampleCutoff(tx.now)} AND "turnAt" IS NOT NULL
        AND ("labelledAt" IS NULL OR "disputedAt" IS NOT NULL)
        AND "documentId" = ANY(attempt."trialIds"))
    WHERE "waitsUntil" IS NOT NULL AND ${chosen}
    RETURNING id, "documentType", extractor, segment, basis, target, trials, awaited`;

  const ready = frozen.filter(({ awaited }) => awaited === 0);
  const alike = ({ documentType, extractor, basis, target }: Frozen): string =>
    JSON.stringify([documentType, extractor, basis, target]);
  for (const attempts of groupBy(ready, alike)) await run(tx, attempts);
}

async function run(tx: Transaction, attempts: [Frozen, ...Frozen[]]): Promise<void> {
  const [{ documentType, extractor, basis, target }] = attempts;
  const trials = await readTrials(tx, attempts);
  const results = attempts
    .map((attempt) => judge(attempt, trials.get(attempt.id) ?? []))
    .sort((one, other) => (one.segment < other.segment ? -1 : 1));

  await tx.db.$executeRaw`
    UPDATE "CertificationAttempt" AS attempt SET "ranAt" = ${tx.now}, wrong = result.wrong,
      offered = result.offered, passed = result.passed, "passedWrong" = result."passedWrong"
    FROM jsonb_populate_recordset(NULL::"CertificationAttempt", ${JSON.stringify(results)}::jsonb)
      AS result
    WHERE attempt.id = result.id`;

  const certified = results.flatMap(({ segment, offered }) => (offered === null ? [] : segment));
  if (basis === 'production' && certified.length > 0) {
    await tx.db.segmentTrials.updateMany({
      where: { documentType, extractor, segment: { in: certified }, validationEndedAt: null },
      data: { validationEndedAt: tx.now },
    });
  }

  const data = {
    name: documentType,
    extractor: extractor || null,
    basis,
    target,
    attempts: results,
  };
  const subjectId = subjectOfType(documentType);
  tx.emit({ type: 'document_type.certification_attempted', subjectId, data }, systemActor);
}

function judge(attempt: Frozen, groups: TrialGroup[]): Result {
  const certificate = certify(groups, attempt.target);
  return {
    ...attempt,
    wrong: groups.reduce((sum, { wrong }) => sum + wrong, 0),
    offered: certificate?.threshold ?? null,
    passed: certificate?.trials ?? 0,
    passedWrong: certificate?.wrong ?? 0,
  };
}

/** By attempt. A value that is not known to be right counts as wrong. */
async function readTrials(
  { db }: Transaction,
  attempts: Frozen[],
): Promise<Map<string, TrialGroup[]>> {
  const rows = await db.$queryRaw<(TrialGroup & { id: string })[]>`
    WITH trial AS MATERIALIZED (
      SELECT id, segment, unnest("trialIds") AS "documentId" FROM "CertificationAttempt"
      WHERE id = ANY(${attempts.map(({ id }) => id)}::text[])),
    scored AS MATERIALIZED (
      SELECT "documentId", segment, min(confidence) AS confidence,
        bool_or(score IS DISTINCT FROM 'right' OR "disputedAt" IS NOT NULL) AS "isWrong"
      FROM "Field" LEFT JOIN "Sample" USING ("documentId")
      WHERE "documentId" IN (SELECT "documentId" FROM trial)
        AND segment = ANY(${attempts.map(({ segment }) => segment)}::text[])
      GROUP BY "documentId", segment)
    SELECT id, confidence, count(*)::int AS trials, count(*) FILTER (WHERE "isWrong")::int AS wrong
    FROM trial JOIN scored USING ("documentId", segment)
    GROUP BY id, confidence`;
  return new Map(groupBy(rows, ({ id }) => id).map((own) => [own[0].id, own]));
}
