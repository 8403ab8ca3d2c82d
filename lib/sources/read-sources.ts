import { operation } from '@/lib/core/operation';
import { keyset, type PageQuery } from '@/lib/core/paging';
import { findSource, ownSources } from './contracts';
import type { SourceView } from './schema';
import { viewSource } from './source-view';

export const listSources = operation('sources.read', async (ctx, query: PageQuery) => {
  const { toPage, where, ...window } = keyset('createdAt', 'asc', query);
  const own = ownSources(ctx.actor);
  const page = toPage(
    await ctx.db.source.findMany({ ...window, where: { ...where, key: own && { in: own } } }),
  );

  const items: SourceView[] = [];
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
