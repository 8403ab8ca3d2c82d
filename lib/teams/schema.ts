import { z } from 'zod';
import { callerKey, email, tag, text, timeZone } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import { money } from '@/lib/core/money';
import { triggers } from '@/lib/core/triggers';
import { priorities, spanOf, weekdays } from './words';

/** Every team fits on one page. */
export const MAX_TEAMS = limits.pageSize;
const MAX_RULES = 200;
const MAX_DEADLINE_MINUTES = 20_160;
/** With the longest deadline, this bounds how far ahead one is looked for. */
const SHORTEST_SHIFT_MINUTES = 15;

const timeOfDay = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Give a time from "00:00" to "23:59".');

const shift = z.strictObject({
  days: z.array(z.enum(weekdays)).min(1, 'Choose at least one day.').max(weekdays.length),
  from: timeOfDay,
  to: timeOfDay.describe('If it is not after `from`, it is on the next day.'),
});
export const shifts = z.array(shift);

const longEnoughShift = shift.refine((given) => {
  const [start, end] = spanOf(given);
  return end - start >= SHORTEST_SHIFT_MINUTES;
}, `Make it last ${SHORTEST_SHIFT_MINUTES} minutes or more.`);

export const teamSettings = z.strictObject({
  name: text(100).optional().describe('By default, its key.'),
  members: z.array(email).max(500).default([]),
  lead: email.nullable().default(null).describe('What is overdue climbs to them.'),
  timeZone: timeZone.default('UTC'),
  hours: z
    .array(longEnoughShift)
    .min(1, 'Give some hours, or null for a team that works at all hours.')
    .max(28)
    .nullable()
    .default(null)
    .describe('The weekly business hours. Null for all hours.'),
  closedDays: z.array(z.iso.date('Give a date, such as "2026-12-25".')).max(400).default([]),
});
export type TeamSettings = z.output<typeof teamSettings>;

const member = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  active: z.boolean().describe('False if they are disabled, or lack the supervisor role.'),
});

export const team = z
  .object({
    id: z.string(),
    key: z.string(),
    name: z.string(),
    members: z.array(member),
    lead: member.nullable(),
    timeZone: z.string(),
    hours: shifts.nullable(),
    closedDays: z.array(z.string()),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'Team' });
export type Team = z.output<typeof team>;

export const priority = z.enum(priorities);

export const routingRule = z.strictObject({
  trigger: z.enum(triggers).nullable().default(null),
  tag: tag.nullable().default(null),
  minimum: money.nullable().default(null).describe('Stakes of this or more, in this currency.'),
  team: callerKey.nullable().default(null).describe('The key of a team.'),
  priority: priority.default('normal'),
  deadlineMinutes: z
    .int()
    .min(1)
    .max(MAX_DEADLINE_MINUTES)
    .nullable()
    .default(null)
    .describe('In business minutes. By default 15 for a customer’s request, and otherwise 30.'),
});
export type RoutingRule = z.output<typeof routingRule>;

export const routingRules = z.object({
  items: z.array(routingRule).max(MAX_RULES).describe('The first that matches applies.'),
});
export type RoutingRules = z.output<typeof routingRules>;
