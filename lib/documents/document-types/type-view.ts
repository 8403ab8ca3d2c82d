import type { z } from 'zod';
import { type Context, operation } from '@/lib/core/operation';
import { keysetByName, type PageQuery } from '@/lib/core/paging';
import { type StoredThreshold, viewActivation, withOrigin } from '../thresholds/threshold-view';
import { WHOLE_DOCUMENT } from '../values';
import { findType, rulesOf, type StoredType, withRules } from './read-rules';
import type { documentType, threshold, typeInList } from './schema';
import { findSeenSegments } from './seen-segments';

export const listTypes = operation('types.read', async (ctx, query: PageQuery) => {
  const { toPage, ...window } = keysetByName(query);
  const page = toPage(await ctx.db.documentType.findMany({ ...window, include: withRules }));

  const items = [];
  for (const type of page.items) items.push(await summarise(ctx, type));
  return { ...page, items };
});

export const readType = operation('types.read', (ctx, { name }: { name: string }) =>
  viewType(ctx, name),
);

export async function viewType(ctx: Context, name: string): Promise<z.input<typeof documentType>> {
  const type = await findType(ctx, name);
  const extractors = await ctx.db.extractor.findMany({
    where: { documentType: type.name },
    orderBy: [{ basis: 'asc' }, { serial: 'desc' }],
  });
  return {
    ...(await summarise(ctx, type)),
    segments: await findSeenSegments(ctx, type.name),
    extractors: [...new Set(extractors.map((each) => each.name || null))],
  };
}

/** Nothing here is told by route, which could give a pending sample's away. */
async function summarise({ db }: Context, type: StoredType): Promise<z.input<typeof typeInList>> {
  const { name, version, target, createdAt } = type;
  const arrived = await db.arrivalRollup.aggregate({
    where: { documentType: name, segment: WHOLE_DOCUMENT },
    _sum: { documents: true },
  });
  const current = await db.threshold.findMany({
    where: { documentType: name, endedAt: null },
    include: withOrigin,
    orderBy: [{ extractor: 'asc' }, { segment: 'asc' }],
  });
  const thresholds = current.map(viewThreshold);
  return {
    name,
    version,
    ...rulesOf(type),
    documents: arrived._sum.documents ?? 0,
    thresholds: thresholds.filter(({ standing }) => standing !== 'suspended'),
    suspendedThresholds: thresholds.filter(({ standing }) => standing === 'suspended'),
    target,
    catchingUp: type.rekeyedTo !== null || type.rescoredTo !== null,
    createdAt,
  };
}

function viewThreshold(row: StoredThreshold): z.input<typeof threshold> {
  const { standing, certificate, ...activation } = viewActivation(row);
  return {
    ...activation,
    extractor: row.extractor || null,
    segment: row.segment,
    standing: standing === 'manual' ? 'uncertified' : standing,
    basis: certificate?.basis ?? null,
  };
}
