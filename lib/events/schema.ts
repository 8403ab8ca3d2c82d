import { z } from 'zod';
import { callerKey, instant, instantInput, text, waitSeconds } from '@/lib/core/fields';
import { pageLimit, pageOf } from '@/lib/core/paging';

const sequence = z
  .string()
  .regex(/^\d{1,18}$/, 'Pass the nextCursor of an earlier answer.')
  .transform(BigInt);

const filters = z.object({
  type: text(500)
    .optional()
    .describe('Types or their subjects, with commas between: "proposal.approved,hold".'),
  case: callerKey.optional(),
  subject: callerKey.optional().describe('The id of what changed.'),
  actor: callerKey.optional().describe('The id of a person or key.'),
  from: instantInput.optional(),
  to: instantInput.optional().describe('Exclusive.'),
  limit: pageLimit,
});
export type EventFilters = z.output<typeof filters>;

export const logFilters = filters.omit({ limit: true });
export type LogFilters = z.output<typeof logFilters>;

export const feedQuery = filters.extend({
  after: z
    .union([z.literal('latest'), sequence], 'Pass the nextCursor of an earlier answer.')
    .optional()
    .describe('A nextCursor, or "latest" to skip the past. Without it, the log from its start.'),
  wait: waitSeconds,
});
export type FeedQuery = z.output<typeof feedQuery>;

export const activityQuery = filters.extend({ cursor: sequence.optional() });
export type ActivityQuery = z.output<typeof activityQuery>;

const eventActor = z.object({
  kind: z.enum(['person', 'key', 'system']),
  id: z.string().nullable(),
  name: z.string(),
});

export const event = z
  .object({
    id: z.string(),
    sequence: z.int(),
    type: z.string(),
    at: instant,
    actor: eventActor,
    case: z.string().nullable(),
    subjectId: z.string(),
    summary: z.string(),
    data: z.record(z.string(), z.unknown()).nullable().describe('Null once erased.'),
    hash: z.string(),
  })
  .meta({ id: 'Event' });
export type EventView = z.input<typeof event>;

export const eventPage = pageOf(event);

export const feed = z.object({
  items: z.array(event),
  nextCursor: z.string().describe('Where to go on from. It is there even when nothing came.'),
});

export const activityFilters = z.object({
  types: z.array(z.string()),
  actors: z.array(eventActor),
});
