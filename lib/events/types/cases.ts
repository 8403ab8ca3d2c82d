import { z } from 'zod';
import { count } from '@/lib/core/words';
import { eventType } from '../event-type';

const readers = 'cases.read';
const added = z.object({ count: z.int() });

export const caseEvents = {
  'case.facts_recorded': eventType({
    readers,
    data: z.object({ names: z.array(z.string()) }),
    describe: ({ names }) => `recorded ${count(names.length, 'fact')}`,
  }),
  'case.messages_added': eventType({
    readers,
    data: added,
    describe: (data) => `added ${count(data.count, 'message')}`,
  }),
  'case.attempts_reported': eventType({
    readers,
    data: added,
    describe: (data) => `reported ${count(data.count, 'attempt')}`,
  }),
};
