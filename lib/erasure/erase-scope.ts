import { newId } from '@/lib/core/ids';
import { forgetExamples, lockCriteria } from '@/lib/criteria/criteria';
import { withdraw } from '@/lib/escalations/withdraw-escalation';
import { ERASED } from '@/lib/escalations/words';
import type { Transaction } from '@/lib/events/transact';
import { forgetIfUnused } from '@/lib/files/stored-files';
import { endHold } from '@/lib/holds/store-hold';
import { lockSearch } from '@/lib/search/catch-up';
import { blankCases } from './blank-cases';
import { blankDocuments } from './blank-documents';
import { erasePayloads } from './erase-payloads';
import type { Scope } from './find-scope';
import type { Erased } from './schema';

/** Takes the locks that come before any case's, and then the cases'. */
export async function lockForErasure(tx: Transaction, caseIds: string[]): Promise<void> {
  await lockCriteria(tx);
  // Or the search could store again what it read a moment before.
  await lockSearch(tx);
  await tx.db
    .$executeRaw`SELECT FROM "Case" WHERE id = ANY(${caseIds}::text[]) ORDER BY key FOR NO KEY UPDATE`;
}

/** Its cases and documents must be locked. */
export async function eraseScope(
  tx: Transaction,
  { cases, documentIds, candidateOn }: Scope,
  cause: 'request' | 'retention',
): Promise<Erased> {
  const caseIds = cases.map(({ id }) => id);
  const files = await unlinkFiles(tx, caseIds, documentIds);
  const erasureId = newId('era');
  const textsDigest = await erasePayloads(tx, erasureId, caseIds, documentIds);
  await forgetExamples(tx, caseIds);
  await blankDocuments(tx, documentIds);
  await blankCases(tx, caseIds);
  await forgetIfUnused(tx, files);

  // Only now, since these events describe what they end.
  await endWork(tx, caseIds);
  for (const { id, others } of candidateOn) await keepCandidates(tx, id, others);
  for (const id of caseIds) tx.emit({ type: 'case.erased', subjectId: id, caseId: id, data: {} });

  const erased = { cases: caseIds.length, documents: documentIds.length };
  tx.emit({ type: 'data.erased', subjectId: erasureId, data: { cause, ...erased, textsDigest } });
  return erased;
}

/** Gives their digests. A page stays for another extraction that is not erased. */
async function unlinkFiles(
  { db }: Transaction,
  caseIds: string[],
  documentIds: string[],
): Promise<string[]> {
  const files = await db.$queryRaw<{ digest: string }[]>`
    WITH pages AS (
      DELETE FROM "DocumentFile"
      WHERE "documentKey" IN (SELECT key FROM "Document" WHERE id = ANY(${documentIds}::text[]))
        AND NOT EXISTS (SELECT FROM "Document" WHERE key = "documentKey" AND id <> ALL(${documentIds}::text[]))
      RETURNING digest)
    SELECT digest FROM pages
    UNION SELECT "fileDigest" FROM "Attachment"
    WHERE "recordId" IN (SELECT id FROM "RecordVersion" WHERE "caseId" = ANY(${caseIds}::text[]))`;
  return files.map(({ digest }) => digest);
}

async function endWork(tx: Transaction, caseIds: string[]): Promise<void> {
  const escalations = await tx.db.escalation.findMany({ where: { activeCaseId: { in: caseIds } } });
  for (const escalation of escalations) await withdraw(tx, escalation, ERASED);

  const holds = await tx.db.hold.findMany({ where: { caseId: { in: caseIds }, status: 'open' } });
  for (const { id } of holds) await endHold(tx, id, ERASED, tx.actor);
}

async function keepCandidates(tx: Transaction, caseId: string, others: object[]): Promise<void> {
  await tx.db.case.update({
    where: { id: caseId },
    data: { candidates: others.length > 0 ? JSON.stringify(others) : null },
  });
  // The event makes the search write it again.
  await tx.db.searchText.deleteMany({ where: { caseId, upTo: 0 } });
  await tx.db.savedResponse.updateMany({ where: { about: { has: caseId } }, data: { sealed: '' } });
  tx.emit({ type: 'case.candidate_erased', subjectId: caseId, caseId, data: {} });
}
