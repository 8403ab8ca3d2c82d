import * as files from '@/lib/results/exports/export-documents';
import * as exportSchema from '@/lib/results/exports/schema';
import { history, historyQuery } from '@/lib/results/history-schema';
import { listDocuments, listFilterChoices } from '@/lib/results/list-documents';
import { readHistory } from '@/lib/results/read-history';
import { documentFilters, documentPage, documentsQuery, filterChoices } from '@/lib/results/schema';
import { endpoint } from '../endpoint';
import { streamResponse } from '../stream-response';

const JSON_LINES = 'application/x-ndjson';
const csv = streamResponse({ mediaType: 'text/csv' });

const aboutLabels =
  'Reviewed documents, with `truth` from the verdicts and the id `ID~labelled-REVISION`, so that ' +
  'they import into this desk too. Labels from the risk queue are no random sample.';

export const resultEndpoints = [
  endpoint({
    route: 'GET /documents',
    summary: 'List and search documents, newest first',
    description:
      'A search lists exact matches first, and then reads through the other documents a stretch ' +
      'at a time. So a page may be short or empty: go on until `nextCursor` is null.',
    query: documentsQuery,
    response: documentPage,
    operation: listDocuments,
  }),
  endpoint({
    route: 'GET /document-filters',
    summary: 'List the types, extractors and reviewers that documents can be filtered by',
    response: filterChoices,
    operation: listFilterChoices,
  }),
  endpoint({
    route: 'GET /documents/{id}/history',
    summary: 'Read what happened to a document, who did it and when',
    query: historyQuery,
    response: history,
    operation: readHistory,
  }),
  endpoint({
    route: 'GET /exports/documents.jsonl',
    summary: 'Export documents and their final values, one a line',
    query: documentFilters,
    response: streamResponse({ mediaType: JSON_LINES, line: exportSchema.exportedDocument }),
    operation: files.exportJsonLines,
  }),
  endpoint({
    route: 'GET /exports/documents.csv',
    summary: 'Export final values, a row per document',
    query: exportSchema.csvQuery,
    response: csv,
    operation: files.exportDocumentsCsv,
  }),
  endpoint({
    route: 'GET /exports/fields.csv',
    summary: 'Export machine and final values, a row per field',
    query: exportSchema.csvQuery,
    response: csv,
    operation: files.exportFieldsCsv,
  }),
  endpoint({
    route: 'GET /exports/labels.jsonl',
    summary: 'Export corrections as a labelled set, a document a line',
    description: `${aboutLabels} Each line is a document as \`POST /documents\` takes it.`,
    query: exportSchema.labelsQuery,
    response: streamResponse({ mediaType: JSON_LINES }),
    operation: files.exportLabelsJsonLines,
  }),
  endpoint({
    route: 'GET /exports/labels.csv',
    summary: 'Export corrections as a labelled set, a row per field',
    description: aboutLabels,
    query: exportSchema.labelsCsvQuery,
    response: csv,
    operation: files.exportLabelsCsv,
  }),
] as const;
