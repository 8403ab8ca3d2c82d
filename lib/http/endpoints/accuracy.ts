import { compareExtractors } from '@/lib/accuracy/compare-extractors';
import * as detail from '@/lib/accuracy/detail-schema';
import { exportAccuracy } from '@/lib/accuracy/export/export-accuracy';
import { exportQuery } from '@/lib/accuracy/export/schema';
import { listErrors } from '@/lib/accuracy/list-errors';
import { readAccuracy } from '@/lib/accuracy/read-accuracy';
import { readReliability } from '@/lib/accuracy/read-reliability';
import { readTrend } from '@/lib/accuracy/read-trend';
import * as schema from '@/lib/accuracy/schema';
import { endpoint } from '../endpoint';
import { streamResponse } from '../stream-response';

export const accuracyEndpoints = [
  endpoint({
    route: 'GET /accuracy',
    summary: 'Read accuracy by type and field',
    description:
      'Production figures come from the random samples of the last 90 days, and validation ' +
      'figures from documents with `truth`. The two are never pooled.',
    query: schema.accuracyQuery,
    response: schema.accuracyReport,
    operation: readAccuracy,
  }),
  endpoint({
    route: 'GET /accuracy/trend',
    summary: 'Read production accuracy by day or week of arrival',
    query: detail.trendQuery,
    response: detail.trend,
    operation: readTrend,
  }),
  endpoint({
    route: 'GET /accuracy/reliability',
    summary: 'Read how often values were right at each level of confidence',
    query: detail.focusQuery,
    response: detail.reliability,
    operation: readReliability,
  }),
  endpoint({
    route: 'GET /accuracy/errors',
    summary: 'List the wrong values behind a figure, newest first',
    description:
      'It shows what documents say, so the caller must also be allowed to read them. An admin key is not.',
    query: detail.errorsQuery,
    response: detail.errorPage,
    operation: listErrors,
  }),
  endpoint({
    route: 'GET /accuracy/extractors',
    summary: "Compare each type's extractors",
    query: schema.comparisonQuery,
    response: schema.extractorComparison,
    operation: compareExtractors,
  }),
  endpoint({
    route: 'GET /accuracy/export',
    summary: 'Export accuracy as CSV, with its method, window and time zone',
    query: exportQuery,
    response: streamResponse({ mediaType: 'text/csv', fileName: 'accuracy.csv' }),
    operation: exportAccuracy,
  }),
] as const;
