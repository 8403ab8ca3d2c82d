import type { z } from 'zod';
import type { Actor } from '@/lib/core/actor';
import { HoldpointError, notFound } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { type Context, operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import type { Row } from '@/lib/db/client';
import type { Contract } from './judge-record';
import type { source, SourcePolicy } from './schema';

export const listSources = operation('sources.read', async (ctx, query: PageQuery) => {
  const { toPage, where, ...window } = keyset('createdAt', 'asc', query);
  const own = ownSources(ctx.actor);
  const page = toPage(
    await ctx.db.source.findMany({ ...window, where: { ...where, key: own && { in: own } } }),
  );

  const items: z.input<typeof source>[] = [];
  for (const row of page.items) items.push(await viewSource(ctx, row));
  return {
    ...page,
    items,
    gates: items.filter(({ kind }) => kind === 'gate'),
    pointers: items.filter(({ kind }) => kind === 'pointer'),
    identity: items.filter(({ kind }) => kind === 'identity'),
  };
});

export const readSource = operation('sources.read', async (ctx, { key }: { key: string }) =>
  viewSource(ctx, await findSource(ctx, key)),
);

/** A connector finds only its own. */
export async function findSource({ db, actor }: Context, key: string): Promise<Row.Source> {
  if (ownSources(actor)?.includes(key) === false) {
    throw new HoldpointError(
      'forbidden',
      `This key is not a connector of ${key}. Use one that is.`,
    );
  }

  const row = await db.source.findUnique({ where: { key } });
  if (!row) throw notFound('source', key);
  return row;
}

export async function viewSource(ctx: Context, row: Row.Source): Promise<z.input<typeof source>> {
  const { key } = row;
  const latest = await ctx.db.recordVersion.findFirst({
    where: { sourceKey: key },
    select: { verifiedAt: true },
    orderBy: { verifiedAt: 'desc' },
  });
  const actions = await ctx.db.action.findMany({
    where: { requires: { some: { OR: [{ sourceKey: key }, { scopesFrom: key }] } } },
    orderBy: { key: 'asc' },
  });
  return {
    key,
    ...toSourcePolicy(row),
    requiredBy: actions.map((action) => action.key),
    lastVerifiedAt: latest?.verifiedAt ?? null,
  };
}

export function toSourcePolicy(row: Row.Source): Omit<SourcePolicy, 'url'> {
  const { domainKey: domain, description, kind, maxAgeSeconds, whenMissing, status } = row;
  const shape = row.shape === null ? null : storedJson<JsonObject>(row.shape);
  return { domain, description, kind, shape, maxAgeSeconds, whenMissing, status };
}

export function toContract({ key, domainKey, maxAgeSeconds, whenMissing }: Row.Source): Contract {
  return { key, domain: domainKey, maxAgeSeconds, whenMissing };
}

function ownSources(actor: Actor): string[] | undefined {
  return actor.kind === 'key' && actor.role === 'connector' ? actor.sources : undefined;
}
