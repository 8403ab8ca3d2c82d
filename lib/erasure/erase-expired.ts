import type { Context } from '@/lib/core/operation';
import { stopping } from '@/lib/core/stopping';
import { DAY, later } from '@/lib/core/time';
import { Prisma } from '@/lib/db/client';
import { sampleCutoff } from '@/lib/documents/periods';
import { transact, type Transaction } from '@/lib/events/transact';
import { lockDocuments } from './blank-documents';
import { eraseScope, lockForErasure } from './erase-scope';
import type { Scope } from './find-scope';
import { findRetention } from './retention';

const { sql } = Prisma;

const CASES_A_STEP = 50;
const DOCUMENTS_A_STEP = 200;

/** For housekeeping. Unfinished work is never erased by time. */
export async function eraseExpired(ctx: Context): Promise<void> {
  for (const step of [eraseCases, eraseDocuments]) {
    let goesOn = true;
    while (goesOn && !stopping.signal.aborted)
      goesOn = await transact({ ...ctx, now: ctx.clock?.() ?? ctx.now }, step);
  }
}

/** On a row `d` of Document. A sample that nobody took in time is in no queue any more. */
function awaitsReview({ now }: Context): Prisma.Sql {
  return sql`(d.status = 'in_review' OR EXISTS (
    SELECT FROM "Review" WHERE "documentId" = d.id AND status = 'pending'
      AND ("createdAt" > ${sampleCutoff(now)} OR "askedAt" IS NOT NULL OR kind = 'settlement')))`;
}

async function eraseCases(tx: Transaction): Promise<boolean> {
  const { caseDays } = await findRetention(tx);
  if (caseDays === null) return false;

  const cutoff = later(tx.now, -caseDays * DAY);
  const find = (among: Prisma.Sql): Promise<Scope['cases']> => tx.db.$queryRaw`
    SELECT id, key FROM "Case" c WHERE ${among} AND "erasedAt" IS NULL AND "createdAt" < ${cutoff}
      AND NOT EXISTS (SELECT FROM "Event" WHERE "caseId" = c.id AND at >= ${cutoff})
      AND NOT EXISTS (SELECT FROM "Escalation" WHERE "activeCaseId" = c.id)
      AND NOT EXISTS (SELECT FROM "Hold" WHERE "caseId" = c.id AND status = 'open')
      AND NOT EXISTS (SELECT FROM "Conflict" WHERE "caseId" = c.id AND status = 'open')
      AND NOT EXISTS (SELECT FROM "Operation" WHERE "caseId" = c.id AND status = 'authorized' AND "readbackDueAt" > ${tx.now})
      AND NOT EXISTS (SELECT FROM "Document" d WHERE "caseId" = c.id AND (d."receivedAt" >= ${cutoff} OR ${awaitsReview(tx)}))
    LIMIT ${CASES_A_STEP}`;

  const ids = (await find(sql`TRUE`)).map(({ id }) => id);
  if (ids.length === 0) return false;
  await lockForErasure(tx, ids);
  const documents = await tx.db.document.findMany({
    where: { caseId: { in: ids }, erasedAt: null },
    select: { id: true, caseId: true },
  });
  await lockDocuments(
    tx,
    documents.map(({ id }) => id),
  );

  const cases = await find(sql`id = ANY(${ids}::text[])`);
  const documentIds = documents
    .filter(({ caseId }) => cases.some(({ id }) => id === caseId))
    .map(({ id }) => id);
  if (cases.length > 0) await eraseScope(tx, { cases, documentIds, candidateOn: [] }, 'retention');
  return true;
}

async function eraseDocuments(tx: Transaction): Promise<boolean> {
  const { documentDays } = await findRetention(tx);
  if (documentDays === null) return false;

  const cutoff = later(tx.now, -documentDays * DAY);
  async function find(among: Prisma.Sql): Promise<string[]> {
    const rows = await tx.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Document" d WHERE ${among} AND "erasedAt" IS NULL AND "receivedAt" < ${cutoff}
        AND coalesce("reviewedAt" < ${cutoff}, TRUE) AND NOT ${awaitsReview(tx)}
      ORDER BY "receivedAt" LIMIT ${DOCUMENTS_A_STEP}`;
    return rows.map(({ id }) => id);
  }

  const ids = await find(sql`TRUE`);
  if (ids.length === 0) return false;
  await lockDocuments(tx, ids);
  const documentIds = await find(sql`id = ANY(${ids}::text[])`);
  if (documentIds.length > 0)
    await eraseScope(tx, { cases: [], documentIds, candidateOn: [] }, 'retention');
  return true;
}
