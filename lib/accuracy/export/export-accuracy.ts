import { operation } from '@/lib/core/operation';
import { writeCsv } from '@/lib/results/exports/formats';
import { readAccuracy } from '../read-accuracy';
import { accuracyTable, toRows } from './accuracy-table';
import type { ExportQuery } from './schema';

export const exportAccuracy = operation('accuracy.read', async (ctx, query: ExportQuery) => {
  const report = await readAccuracy(ctx, query);
  const table = accuracyTable({
    ...report,
    madeAt: ctx.now,
    timeZone: query.timeZone,
    url: ctx.url,
  });
  return writeCsv(table, [toRows(report)], query);
});
