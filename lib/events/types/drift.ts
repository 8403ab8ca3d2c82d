import { z } from 'zod';
import { instant } from '@/lib/core/fields';
import { count } from '@/lib/core/words';
import { eventType } from '../event-type';
import { extraction } from './documents';

const watched = z.object({
  documentType: z.string(),
  extractor: z.string().nullable(),
  segment: z.string(),
});

function nameOf({ documentType, segment }: z.output<typeof watched>): string {
  return `${documentType} / ${segment}`;
}

export const driftEvents = {
  'drift.alarm_raised': eventType({
    readers: 'accuracy.read',
    data: watched.extend({
      confidence: z.number(),
      target: z.number(),
      observations: z.int(),
      wrong: z.int(),
      likelyChangeAt: instant,
    }),
    describe: (alarm) =>
      `suspended the threshold of ${nameOf(alarm)} for drift: ${alarm.wrong} of the last ` +
      `${count(alarm.observations, 'accepted sample')} were wrong`,
  }),
  'drift.documents_recalled': eventType({
    readers: 'reviews.read',
    data: watched.extend({ recalled: z.int(), reason: z.string() }),
    describe: (recall) =>
      `recalled ${recall.recalled > 0 ? count(recall.recalled, 'document') : 'what was unchecked'} ` +
      `after drift in ${nameOf(recall)}: ${recall.reason}`,
  }),
  'drift.alarm_closed': eventType({
    readers: 'accuracy.read',
    data: watched.extend({ reason: z.string() }),
    describe: (alarm) => `closed the drift alarm on ${nameOf(alarm)}: ${alarm.reason}`,
  }),
  'documents.recalled': eventType({
    readers: 'documents.read',
    // It would tell them the route of a sample that they have yet to review.
    keptFrom: 'reviews.work',
    data: z.object({ documents: z.array(extraction), segment: z.string(), reason: z.string() }),
    describe: ({ documents }) =>
      `took back the final values of ${count(documents.length, 'accepted document')}`,
  }),
};
