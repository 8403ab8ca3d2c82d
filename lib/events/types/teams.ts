import { z } from 'zod';
import { count } from '@/lib/core/words';
import { eventType } from '../event-type';

const readers = 'teams.read';
const settings = z.record(z.string(), z.unknown());
const team = z.object({ key: z.string(), name: z.string() });
const change = team.extend({ before: settings.nullable(), after: settings });

export const teamEvents = {
  'team.added': eventType({
    readers,
    data: change,
    describe: ({ name }) => `added the team ${name}`,
  }),
  'team.changed': eventType({
    readers,
    data: change,
    describe: ({ name }) => `changed the team ${name}`,
  }),
  'team.removed': eventType({
    readers,
    data: team.extend({ escalations: z.int(), rules: z.int() }),
    describe: ({ name, escalations }) =>
      escalations === 0
        ? `removed the team ${name}`
        : `removed the team ${name}, leaving ${count(escalations, 'escalation')} to everyone`,
  }),
  'team.routing_changed': eventType({
    readers,
    data: z.object({ before: z.array(settings), after: z.array(settings) }),
    describe: ({ after }) => `changed the routing, which now has ${count(after.length, 'rule')}`,
  }),
  'escalation.climbed': eventType({
    readers: 'escalations.read',
    data: z.object({
      to: z.object({ id: z.string(), name: z.string() }).nullable(),
      team: z.string().nullable(),
    }),
    describe: ({ to }) => `raised the overdue escalation to ${to?.name ?? 'every supervisor'}`,
  }),
};
