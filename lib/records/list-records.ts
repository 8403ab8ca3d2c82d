import { actingPerson, type Context, operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import { later, SECOND } from '@/lib/core/time';
import { Prisma } from '@/lib/db/client';
import { ownSources } from '@/lib/sources/contracts';
import { inForce } from '@/lib/sources/current-records';
import { ownDomains } from '@/lib/sources/domains';
import {
  isCurrent,
  needsSignature,
  needsVerification,
  recordsWithSources,
} from '@/lib/sources/live-records';
import { forRecordView, toRecordView } from '@/lib/sources/record-view';
import type { RecordsQuery } from './tending-schema';

const { sql } = Prisma;

type Filter = Omit<RecordsQuery, 'limit' | 'cursor'>;

/** Current versions. Those that need something come oldest first, and any others newest first. */
export const listRecords = operation('sources.read', async (ctx, query: RecordsQuery) => {
  const { needs, cursor } = query;
  const { toPage, orderBy, take } = keyset('createdAt', needs ? 'asc' : 'desc', query);
  const [past, direction] = needs ? [sql`>`, sql`ASC`] : [sql`<`, sql`DESC`];
  const found = await ctx.db.$queryRaw<{ id: string; hold: string | null }[]>`
    SELECT r.id, (
      SELECT id FROM "Hold" h
      WHERE (h."caseId", h."sourceKey", h.scope) = (r."caseId", r."sourceKey", r.scope)
        AND h.status = 'open') AS hold
    FROM ${recordsWithSources}
    WHERE ${await matching(ctx, query)}
      AND ${cursor ? sql`(r."createdAt", r.id) ${past} (${cursor.at}, ${cursor.id})` : sql`TRUE`}
    ORDER BY r."createdAt" ${direction}, r.id ${direction} LIMIT ${take}`;
  const holds = new Map(found.map(({ id, hold }) => [id, hold]));

  const rows = await ctx.db.recordVersion.findMany({
    where: { id: { in: [...holds.keys()] } },
    include: {
      ...forRecordView,
      case: { select: { key: true } },
      source: { select: { domainKey: true, maxAgeSeconds: true } },
      receipts: { where: inForce, select: { id: true } },
    },
    orderBy,
  });
  const page = toPage(rows);
  const items = page.items.map((row) => ({
    ...toRecordView(row, row.case.key),
    domain: row.source.domainKey,
    staleAt: later(row.verifiedAt, row.source.maxAgeSeconds * SECOND),
    receipt: row.receipts[0]?.id ?? null,
    hold: holds.get(row.id) ?? null,
  }));
  return { ...page, items };
});

export async function countOwnToSign(ctx: Context): Promise<number> {
  const where = await matching(ctx, { needs: 'signature', owner: 'me' });
  const [{ count }] = await ctx.db.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int FROM ${recordsWithSources} WHERE ${where}`;
  return count;
}

async function matching(ctx: Context, filter: Filter): Promise<Prisma.Sql> {
  const { source, needs, owner } = filter;
  const own = ownSources(ctx.actor);
  const domains = owner && (await ownDomains(ctx, actingPerson(ctx)));
  const conditions = [
    needs ? { signature: needsSignature, verification: needsVerification }[needs](ctx) : isCurrent,
    own && sql`s.key = ANY(${own}::text[])`,
    source && sql`s.key = ${source}`,
    filter.case && sql`r."caseId" = (SELECT id FROM "Case" WHERE key = ${filter.case})`,
    domains && sql`s."domainKey" = ANY(${domains}::text[])`,
    domains && needs === 'signature' && sql`r."authorId" IS DISTINCT FROM ${ctx.actor.id}`,
  ];
  return Prisma.join(
    conditions.flatMap((each) => each || []),
    ' AND ',
  );
}
