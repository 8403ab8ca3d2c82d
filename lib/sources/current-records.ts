import { z } from 'zod';
import { callerKey } from '@/lib/core/fields';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import type { Fault, FetchFailure, RecordFacts } from './judge-record';
import { forRecordView, type RecordRow } from './record-view';
import { shapeErrorOf } from './shape';

const scopeList = z.array(callerKey).max(limits.itemsPerRequest);

export const inForce = { revokedAt: null, lapsed: false } satisfies Prisma.ReceiptWhereInput;

const forFacts = {
  source: { select: { shape: true } },
  receipts: { where: inForce, select: { id: true }, orderBy: { signedAt: 'desc' } },
} satisfies Prisma.RecordVersionInclude;

type FactsRow = Pick<
  Prisma.RecordVersionGetPayload<{ include: typeof forFacts }>,
  | 'sourceKey'
  | 'scope'
  | 'version'
  | 'digest'
  | 'state'
  | 'verifiedAt'
  | 'content'
  | 'authorId'
  | 'source'
  | 'receipts'
>;

export interface RecordAddress {
  caseId: string;
  sourceKey: string;
  scope: string;
}

export interface CurrentRecord {
  /** The content that arrived first under the current version. */
  row: RecordRow;
  facts: RecordFacts;
}

/** The current version of every record in a case. */
export async function currentFacts({ db }: Context, caseId: string): Promise<RecordFacts[]> {
  const rows = await db.$queryRaw<(FactsRow & { disputed: boolean })[]>`
    SELECT r."sourceKey", r.scope, r.version, r.digest, r.state::text, r."verifiedAt", r.content, r."authorId",
      contents > 1 AS disputed, json_build_object('shape', s.shape) AS source,
      to_json(ARRAY(
        SELECT json_build_object('id', id) FROM "Receipt"
        WHERE "recordId" = r.id AND "revokedAt" IS NULL AND NOT lapsed ORDER BY "signedAt" DESC)) AS receipts
    FROM (
      SELECT DISTINCT ON ("sourceKey", scope) id,
        count(*) OVER (PARTITION BY "sourceKey", scope, version) AS contents
      FROM "RecordVersion"
      WHERE "caseId" = ${caseId} AND "voidedAt" IS NULL
      ORDER BY "sourceKey", scope, version DESC, "createdAt", id) AS current
    JOIN "RecordVersion" r USING (id) JOIN "Source" s ON s.key = r."sourceKey"
    ORDER BY r."sourceKey", r.scope`;
  return rows.map((row) => toFacts(row, row.disputed));
}

export async function currentRecord(
  { db }: Context,
  { caseId, sourceKey, scope }: RecordAddress,
): Promise<CurrentRecord | undefined> {
  const [row, next] = await db.recordVersion.findMany({
    where: { caseId, sourceKey, scope, voidedAt: null },
    include: { ...forFacts, ...forRecordView },
    orderBy: [{ version: 'desc' }, { createdAt: 'asc' }, { id: 'asc' }],
    take: 2,
  });
  return row && { row, facts: toFacts(row, next?.version === row.version) };
}

/** Where the latest fetch gave nothing to rely on. */
export async function currentFailures(
  { db }: Context,
  where: Pick<RecordAddress, 'caseId'> & Partial<RecordAddress>,
): Promise<FetchFailure[]> {
  const rows = await db.fetchFailure.findMany({
    where,
    orderBy: [{ sourceKey: 'asc' }, { scope: 'asc' }],
  });
  return rows.map(({ sourceKey: source, scope, code, detail }) => ({
    source,
    scope,
    code: code as Fault['code'],
    detail,
  }));
}

export function listedScopes({ scopes }: JsonObject): string[] | null {
  return scopeList.safeParse(scopes).data ?? null;
}

function toFacts(row: FactsRow, disputed: boolean): RecordFacts {
  const content = storedJson<JsonObject>(row.content);
  return {
    source: row.sourceKey,
    scope: row.scope,
    version: Number(row.version),
    digest: row.digest,
    state: row.state,
    verifiedAt: row.verifiedAt.toISOString(),
    disputed,
    // Checked on every reading, so that a shape that is tightened applies at once.
    shapeError: shapeErrorOf(row.source.shape, content),
    receiptId: disputed ? null : (row.receipts[0]?.id ?? null),
    listedScopes: listedScopes(content),
    authorId: row.authorId,
  };
}
