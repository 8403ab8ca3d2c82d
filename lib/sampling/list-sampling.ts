import { pool, wholeDocuments } from '@/lib/accuracy/estimate';
import { listSubjects } from '@/lib/accuracy/find-subjects';
import { gatherEvidence } from '@/lib/accuracy/gather-evidence';
import { countDocuments, stratumOf } from '@/lib/accuracy/sample-progress';
import { operation } from '@/lib/core/operation';
import { keysetByName, type PageQuery } from '@/lib/core/paging';
import { windowStart } from '@/lib/documents/periods';
import { WHOLE_DOCUMENT } from '@/lib/documents/values';
import type { TypeSampling } from './schema';
import { nextRate, settingsOf } from './settings';

/** A stratum is a type and a route, so this adds up each type's extractors. */
export const listSampling = operation('accuracy.read', async (ctx, query: PageQuery) => {
  const { toPage, ...stretch } = keysetByName(query);
  const { items: types, nextCursor } = toPage(await ctx.db.documentType.findMany(stretch));

  const names = new Set(types.map(({ name }) => name));
  const seen = await listSubjects(ctx, 'production');
  const subjects = seen.filter(({ documentType }) => names.has(documentType));
  const gathered = await gatherEvidence(ctx, 'production', subjects, {
    segments: [WHOLE_DOCUMENT],
  });

  const items = types.map((type): TypeSampling => {
    const own = gathered.filter(({ documentType }) => documentType === type.name);
    const [evidence, skipped] = [pool(own), own.flatMap((each) => each.skipped ?? [])];
    const documents = countDocuments(wholeDocuments(evidence.arrivals));
    const settings = settingsOf(type);
    const strata = (['accepted', 'review'] as const).map((route) => ({
      ...stratumOf(route, evidence, skipped),
      rate: nextRate(settings, route, documents),
    }));
    return { documentType: type.name, settings, documents, strata };
  });
  return { items, nextCursor, window: { from: windowStart(ctx.now), to: ctx.now } };
});
