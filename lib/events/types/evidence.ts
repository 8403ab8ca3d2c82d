import { z } from 'zod';
import { count } from '@/lib/core/words';
import { eventType } from '../event-type';

const readers = 'conflicts.read';
const conflict = z.object({ topic: z.string(), domains: z.array(z.string()), version: z.int() });
const ruling = conflict.extend({
  standing: z.array(z.string()),
  bothStand: z.boolean(),
  outcome: z.string(),
  reason: z.string(),
});

export const evidenceEvents = {
  'case.claims_recorded': eventType({
    readers: 'cases.read',
    data: z.object({ count: z.int() }),
    describe: (data) => `recorded ${count(data.count, 'claim')}`,
  }),
  'conflict.opened': eventType({
    readers,
    data: conflict.extend({ flagged: z.boolean() }),
    describe: ({ topic, flagged }) => `${flagged ? 'flagged' : 'found'} a conflict on “${topic}”`,
  }),
  'conflict.changed': eventType({
    readers,
    data: conflict,
    describe: ({ topic }) => `added evidence to the conflict on “${topic}”`,
  }),
  'conflict.reopened': eventType({
    readers,
    // Only a person who withdraws a ruling gives a reason.
    data: conflict.extend({ reason: z.string().optional() }),
    describe: ({ topic, reason }) =>
      reason
        ? `withdrew the ruling on “${topic}”`
        : `reopened the conflict on “${topic}”: new evidence disagrees`,
  }),
  'conflict.partly_ruled': eventType({
    readers,
    data: ruling,
    describe: ({ topic, outcome }) => `ruled on “${topic}”, pending another domain: ${outcome}`,
  }),
  'conflict.ruled': eventType({
    readers,
    data: ruling,
    describe: ({ topic, outcome }) => `ruled on “${topic}”: ${outcome}`,
  }),
};
