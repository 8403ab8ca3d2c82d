import { operation } from '@/lib/core/operation';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import { buildReport } from './build-report';
import { findLeftOut } from './find-left-out';
import { chooseSubjects, listSubjects } from './find-subjects';
import { gatherEvidence, windowOf } from './gather-evidence';
import type { AccuracyQuery } from './schema';

export const readAccuracy = operation('accuracy.read', async (ctx, query: AccuracyQuery) => {
  const { basis } = query;
  const seen = await listSubjects(ctx, basis);
  const evidence = await gatherEvidence(ctx, basis, chooseSubjects(seen, query));

  const names = new Set(seen.map(({ extractor }) => extractor || UNNAMED_EXTRACTOR));
  return {
    ...buildReport(basis, evidence),
    leftOut: await findLeftOut(ctx, query, evidence),
    window: windowOf(ctx, basis),
    extractors: [...names].reverse(),
  };
});
