import { listActivity, listActivityFilters } from '@/lib/events/list-activity';
import { readFeed } from '@/lib/events/read-feed';
import * as schema from '@/lib/events/schema';
import { endpoint } from '../endpoint';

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
] as const;
