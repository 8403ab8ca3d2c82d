import { exportLog, exportLogCsv } from '@/lib/audit/export-log';
import { logLine } from '@/lib/audit/schema';
import { listActivity, listActivityFilters } from '@/lib/events/list-activity';
import { readFeed } from '@/lib/events/read-feed';
import * as schema from '@/lib/events/schema';
import { csvOptions } from '@/lib/results/exports/schema';
import { endpoint } from '../endpoint';
import { streamResponse } from '../stream-response';

export const eventEndpoints = [
  endpoint({
    route: 'GET /events',
    summary: 'Follow the event log',
    description: 'Oldest first, and only the events that the caller may read.',
    query: schema.feedQuery,
    response: schema.feed,
    operation: readFeed,
  }),
  endpoint({
    route: 'GET /activity',
    summary: 'Browse the event log, newest first',
    query: schema.activityQuery,
    response: schema.eventPage,
    operation: listActivity,
  }),
  endpoint({
    route: 'GET /activity/filters',
    summary: 'The event types and actors that the log can be filtered by',
    response: schema.activityFilters,
    operation: listActivityFilters,
  }),
  endpoint({
    route: 'GET /exports/events.jsonl',
    summary: 'Export the event log, for `holdpoint verify`',
    description: 'A header, the events from the oldest, and an end that signs the file.',
    query: schema.logFilters,
    response: streamResponse({ mediaType: 'application/x-ndjson', line: logLine }),
    operation: exportLog,
  }),
  endpoint({
    route: 'GET /exports/events.csv',
    summary: 'Export the event log, for a spreadsheet',
    query: schema.logFilters.extend(csvOptions.shape),
    response: streamResponse({ mediaType: 'text/csv' }),
    operation: exportLogCsv,
  }),
] as const;
