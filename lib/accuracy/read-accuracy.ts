import { operation } from '@/lib/core/operation';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import { buildReport, type TypeEvidence } from './build-report';
import { queryArrivals, queryLabels } from './query-tallies';
import type { AccuracyQuery } from './schema';

export const readAccuracy = operation('accuracy.read', async (ctx, query: AccuracyQuery) => {
  const { basis } = query;
  const seen = await ctx.db.extractor.findMany({ where: { basis }, orderBy: { serial: 'asc' } });
  const asked = seen.filter(({ name }) => name === (query.extractor ?? name));
  const newest = new Map(asked.map(({ documentType, name }) => [documentType, name]));

  const evidence: TypeEvidence[] = [];
  for (const [documentType, extractor] of newest) {
    const subject = { documentType, extractor };
    const labels = await queryLabels(ctx, basis, subject);
    const arrivals = basis === 'production' ? await queryArrivals(ctx, subject) : [];
    if (labels.length + arrivals.length > 0) evidence.push({ ...subject, labels, arrivals });
  }

  const extractors = [...new Set(seen.map(({ name }) => name || UNNAMED_EXTRACTOR))].reverse();
  return { ...buildReport(basis, evidence), extractors };
});
