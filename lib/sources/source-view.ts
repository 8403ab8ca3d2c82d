import type { z } from 'zod';
import { actingPerson, type Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { toSourceTerms } from './contracts';
import { ownDomains } from './domains';
import { isStaleNow, needsVerification, recordsWithSources } from './live-records';
import type { ailingSources, SourceCondition, SourceView } from './schema';

type Freshness = Pick<SourceView, 'lastVerifiedAt' | 'condition' | 'stale' | 'soonStale'>;

export async function viewSource(ctx: Context, row: Row.Source): Promise<SourceView> {
  const { key, lastFailure: detail, lastFailureAt: at } = row;
  const actions = await ctx.db.action.findMany({
    where: { requires: { some: { OR: [{ sourceKey: key }, { scopesFrom: key }] } } },
    orderBy: { key: 'asc' },
  });
  return {
    key,
    ...toSourceTerms(row),
    ...(await readFreshness(ctx, row)),
    requiredBy: actions.map((action) => action.key),
    lastFailure: detail && at ? { detail, at } : null,
  };
}

export async function countAilingSources(ctx: Context): Promise<z.input<typeof ailingSources>> {
  const own = await ownDomains(ctx, actingPerson(ctx));
  const ailing: Row.Source[] = [];
  for (const row of await ctx.db.source.findMany()) {
    const { condition } = await readFreshness(ctx, row);
    if (condition !== 'fresh' && condition !== 'unused') ailing.push(row);
  }
  const mine = ailing.filter(({ domainKey }) => own.includes(domainKey));
  return { ailing: ailing.length, mine: mine.length };
}

async function readFreshness(ctx: Context, row: Row.Source): Promise<Freshness> {
  const [found] = await ctx.db.$queryRaw<[Omit<Freshness, 'condition'>]>`
    SELECT count(*) FILTER (WHERE ${isStaleNow(ctx)})::int AS stale,
      count(*) FILTER (WHERE NOT ${isStaleNow(ctx)})::int AS "soonStale",
      (SELECT max("verifiedAt") FROM "RecordVersion" WHERE "sourceKey" = ${row.key})
        AS "lastVerifiedAt"
    FROM ${recordsWithSources}
    WHERE s.key = ${row.key} AND ${needsVerification(ctx)}`;
  return { ...found, condition: conditionOf(row, found) };
}

function conditionOf(
  { url, lastFailureAt }: Row.Source,
  { stale, soonStale, lastVerifiedAt }: Omit<Freshness, 'condition'>,
): SourceCondition {
  if (url && lastFailureAt && (!lastVerifiedAt || lastFailureAt >= lastVerifiedAt))
    return 'failing';
  if (stale > 0) return 'stale';
  if (soonStale > 0) return 'soon_stale';
  return lastVerifiedAt ? 'fresh' : 'unused';
}
