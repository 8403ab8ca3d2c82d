import { z } from 'zod';
import { callerKey, remark, tag } from '@/lib/core/fields';
import { pageQuery } from '@/lib/core/paging';
import { priority } from '@/lib/teams/schema';
import { statuses, triggers } from '../words';

export const MAX_SEARCH_LENGTH = 200;
/** Finished escalations pile up for ever, so they are counted no further than this. */
export const MOST_FINISHED_COUNTED = 1000;

export const queueFilters = z.object({
  q: remark(MAX_SEARCH_LENGTH).describe(
    'Text to find in the case key, customer, fact values, summary, proposals or transcript.',
  ),
  case: callerKey.optional(),
  trigger: z.enum(triggers).optional(),
  team: callerKey.optional().describe('The key of a team.'),
  tag: tag.optional(),
  priority: priority.optional(),
  overdue: z.literal('true').optional().describe('Past its deadline, and not snoozed or finished.'),
  unanswered: z
    .literal('true')
    .optional()
    .describe('The customer wrote, and no person has replied.'),
  approval: z
    .literal('second')
    .optional()
    .describe('A proposal has its first of two approvals, from someone other than the caller.'),
});
export type QueueFilters = Partial<z.output<typeof queueFilters>>;

export const escalationQuery = pageQuery.extend({
  ...queueFilters.shape,
  status: z
    .string()
    .transform((given) => given.split(','))
    .pipe(z.array(z.enum(statuses)))
    .optional()
    .describe('One status, or several with commas between.'),
  holder: z.literal('me').optional(),
  for: z.literal('me').optional().describe('Held by the caller, or climbed to them.'),
});
export type EscalationQuery = Omit<z.output<typeof escalationQuery>, 'q'> & QueueFilters;

export const queueCounts = z.object({
  active: z.int().describe('Open or claimed.'),
  mine: z.int().describe('Active, and held by the caller or climbed to them.'),
  unclaimed: z.int(),
  snoozed: z.int(),
  finished: z.int().describe(`Counted up to ${MOST_FINISHED_COUNTED}.`),
});
export type QueueCounts = z.output<typeof queueCounts>;
