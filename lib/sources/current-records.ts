import { z } from 'zod';
import { callerKey } from '@/lib/core/fields';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import type { Context } from '@/lib/core/operation';
import type { Prisma, Row } from '@/lib/db/client';
import type { RecordFacts } from './judge-record';
import type { sourceRecord } from './schema';
import { shapeErrorOf } from './shape';
import { recordUri } from './words';

const scopeList = z.array(callerKey).max(limits.itemsPerRequest);

const forFacts = {
  source: { select: { shape: true } },
  receipts: { where: { revokedAt: null }, select: { id: true }, orderBy: { signedAt: 'desc' } },
} satisfies Prisma.RecordVersionInclude;

type RecordRow = Prisma.RecordVersionGetPayload<{ include: typeof forFacts }>;

export interface RecordAddress {
  caseId: string;
  sourceKey: string;
  scope: string;
}

export interface CurrentRecord {
  /** The content that arrived first under the current version. */
  row: Row.RecordVersion;
  facts: RecordFacts;
}

/** The current version of every record in a case. */
export async function currentFacts({ db }: Context, caseId: string): Promise<RecordFacts[]> {
  const current = await db.$queryRaw<{ id: string; contents: number }[]>`
    SELECT DISTINCT ON ("sourceKey", scope) id,
      count(*) OVER (PARTITION BY "sourceKey", scope, version)::int AS contents
    FROM "RecordVersion"
    WHERE "caseId" = ${caseId}
    ORDER BY "sourceKey", scope, version DESC, "createdAt", id`;
  const contents = new Map(current.map(({ id, contents }) => [id, contents]));

  const rows = await db.recordVersion.findMany({
    where: { id: { in: [...contents.keys()] } },
    include: forFacts,
    orderBy: [{ sourceKey: 'asc' }, { scope: 'asc' }],
  });
  return rows.map((row) => toFacts(row, contents.get(row.id) !== 1));
}

export async function currentRecord(
  { db }: Context,
  { caseId, sourceKey, scope }: RecordAddress,
): Promise<CurrentRecord | undefined> {
  const [row, next] = await db.recordVersion.findMany({
    where: { caseId, sourceKey, scope },
    include: forFacts,
    orderBy: [{ version: 'desc' }, { createdAt: 'asc' }, { id: 'asc' }],
    take: 2,
  });
  return row && { row, facts: toFacts(row, next?.version === row.version) };
}

export function toRecordView(
  row: Row.RecordVersion,
  caseKey: string,
): z.input<typeof sourceRecord> {
  return {
    ...row,
    source: row.sourceKey,
    case: caseKey,
    scope: row.scope || null,
    version: Number(row.version),
    content: storedJson<JsonObject>(row.content),
    uri: recordUri(row.sourceKey, caseKey, row.scope),
    author: { kind: row.authorKind, name: row.authorName },
  };
}

function toFacts(row: RecordRow, disputed: boolean): RecordFacts {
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
    listedScopes: scopeList.safeParse(content.scopes).data ?? null,
  };
}
