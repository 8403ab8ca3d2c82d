import { Prisma } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';

const { sql, raw } = Prisma;

// What stays of a case is who did what and when, which the log and the scorecard rest on. Every
// column that can hold what a caller or a person wrote about it is emptied here.

/** The cases must be locked. Their documents, payloads and files are dealt with apart. */
export async function blankCases({ db, now }: Transaction, caseIds: string[]): Promise<void> {
  const ofCases = sql`"caseId" = ANY(${caseIds}::text[])`;
  const under = (column: string, parent: string): Prisma.Sql =>
    sql`${raw(`"${column}"`)} IN (SELECT id FROM ${raw(`"${parent}"`)} WHERE ${ofCases})`;
  const ofEscalations = under('escalationId', 'Escalation');
  const ofRecords = under('recordId', 'RecordVersion');

  // Children before their parents.
  const deleted: [table: string, where: Prisma.Sql][] = [
    ['Ruling', under('conflictId', 'Conflict')],
    ['ConflictEntry', under('conflictId', 'Conflict')],
    ['Citation', under('claimId', 'Claim')],
    ['Packet', under('holdId', 'Hold')],
    ['Reply', ofEscalations],
    ['Attachment', ofRecords],
    [
      'RecordVersion',
      sql`${ofCases} AND NOT EXISTS (SELECT FROM "Receipt" WHERE "recordId" = "RecordVersion".id)`,
    ],
    ...[
      'Attempt',
      'Attestation',
      'Checkpoint',
      'Claim',
      'Conflict',
      'Fact',
      'FetchFailure',
      'Issue',
      'Message',
      'Note',
      'Notice',
      'SearchText',
    ].map((table): [string, Prisma.Sql] => [table, ofCases]),
  ];

  const scope = sql`scope = CASE WHEN scope <> '' THEN 'erased-' || id ELSE scope END`;
  const emptied: [table: string, set: Prisma.Sql, where: Prisma.Sql][] = [
    [
      'Escalation',
      sql`tags = '{}', note = NULL, answer = NULL, "withdrawalReason" = NULL, "markReason" = NULL, version = version + 1`,
      ofCases,
    ],
    [
      'Handoff',
      sql`title = 'Erased', summary = 'All text of this case has been erased.', unread = '[]'`,
      ofEscalations,
    ],
    ['Ending', sql`note = NULL, answer = NULL`, ofEscalations],
    ['GapCoverage', sql`reference = 'Erased'`, ofEscalations],
    [
      'Proposal',
      sql`"operationId" = NULL, "proposedParams" = '{}', params = '{}', "paramsDigest" = '', extra = '{}', reason = NULL, "expiresAt" = NULL`,
      ofCases,
    ],
    ['Approval', sql`reason = NULL`, under('proposalId', 'Proposal')],
    [
      'Hold',
      sql`detail = 'Erased.', ${scope}, "conflictId" = NULL, "markReason" = NULL,
      "declineReason" = CASE WHEN "declinedAt" IS NOT NULL THEN 'Erased.' END,
      "closeReason" = CASE WHEN "closedAt" IS NOT NULL THEN 'Erased.' END`,
      ofCases,
    ],
    [
      'RecordVersion',
      sql`${scope}, summary = NULL, content = '{}', "voidedAt" = coalesce("voidedAt", ${now}), "voidReason" = 'Erased.'`,
      ofCases,
    ],
    [
      'Receipt',
      sql`"revokeReason" = CASE WHEN "revokedAt" IS NOT NULL THEN 'Erased.' END`,
      ofRecords,
    ],
    ['GateDecision', sql`"operationKey" = NULL`, ofCases],
    // As `erasedOperationKey` makes it, so that the id still cannot be authorised twice.
    [
      'Operation',
      sql`key = 'erased-' || id, evidence = NULL, attempt = NULL, "readbackDueAt" = NULL,
      "activeKey" = 'erased:' || encode(sha256(convert_to("activeKey", 'UTF8')), 'hex')`,
      sql`${ofCases} AND key <> 'erased-' || id`,
    ],
    [
      'Case',
      sql`key = 'erased-' || gen_random_uuid(), customer = NULL, candidates = NULL, "ticketUrl" = NULL,
      "ticketSystem" = NULL, "ticketId" = NULL, rules = '{}', "erasedAt" = ${now}`,
      sql`id = ANY(${caseIds}::text[])`,
    ],
  ];

  for (const [table, where] of deleted)
    await db.$executeRaw`DELETE FROM ${raw(`"${table}"`)} WHERE ${where}`;
  for (const [table, set, where] of emptied)
    await db.$executeRaw`UPDATE ${raw(`"${table}"`)} SET ${set} WHERE ${where}`;
}
