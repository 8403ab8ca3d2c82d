import { z } from 'zod';
import { listSome, percentage } from '@/lib/core/words';
import { eventType } from '../event-type';

const settings = z.object({
  acceptedRate: z.number(),
  reviewRate: z.number(),
  floor: z.int(),
  secondShare: z.number(),
});

function inWords(given: z.output<typeof settings>): string[] {
  return [
    `${percentage(given.acceptedRate)} of accepted documents`,
    `${percentage(given.reviewRate)} of those routed to review`,
    `a floor of ${given.floor.toLocaleString('en')}`,
    `a second review of ${percentage(given.secondShare)}`,
  ];
}

export const samplingEvents = {
  'document_type.sampling_changed': eventType({
    readers: 'accuracy.read',
    data: z.object({
      name: z.string(),
      before: settings,
      after: settings,
      reason: z.string().nullable(),
    }),
    describe({ name, before, after }) {
      const changed = inWords(after).filter((words) => !inWords(before).includes(words));
      return `set the sampling of ${name} to ${listSome(changed.length > 0 ? changed : inWords(after))}`;
    },
  }),
};
