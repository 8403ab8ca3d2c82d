import { z } from 'zod';
import { count } from '@/lib/core/words';
import { eventType } from '../event-type';
import { extraction } from './documents';

const readers = 'reviews.read';
/** Whoever may be handed a second review must not know it for one. */
const keptFrom = 'reviews.work';

const withdrawalCause = z.enum(['lapsed', 'undone', 'nobody_left']);
export type WithdrawalCause = z.output<typeof withdrawalCause>;

const causes: Record<WithdrawalCause, string> = {
  lapsed: 'nobody did it in time',
  undone: 'the first was undone',
  nobody_left: 'nobody is left who could do it blind',
};

export const doubleReviewEvents = {
  'review.second_opened': eventType({
    readers,
    keptFrom,
    data: extraction,
    describe: ({ documentType, id }) => `drew ${documentType} ${id} for a second review`,
  }),
  'review.second_withdrawn': eventType({
    readers,
    keptFrom,
    data: extraction.extend({ cause: withdrawalCause }),
    describe: ({ documentType, id, cause }) =>
      `withdrew the second review of ${documentType} ${id}: ${causes[cause]}`,
  }),
  'review.second_submitted': eventType({
    readers,
    data: extraction.extend({ agrees: z.boolean() }),
    describe: ({ documentType, id, agrees }) =>
      `reviewed ${documentType} ${id} as its second reviewer, and ${agrees ? 'agreed' : 'disagreed'}`,
  }),
  'review.second_undone': eventType({
    readers,
    data: extraction,
    describe: ({ documentType, id }) => `undid the second review of ${documentType} ${id}`,
  }),
  'review.disputed': eventType({
    readers,
    data: extraction.extend({ fields: z.array(z.string()) }),
    describe: ({ documentType, id, fields }) =>
      `asked the QA leads to settle ${fields.length > 0 ? `${count(fields.length, 'field')} of ` : ''}` +
      `${documentType} ${id}`,
  }),
  'review.dispute_withdrawn': eventType({
    readers,
    data: extraction,
    describe: ({ documentType, id }) =>
      `withdrew the disagreement on ${documentType} ${id}, since a review has changed`,
  }),
  'review.settled': eventType({
    readers,
    data: extraction,
    describe: ({ documentType, id }) => `settled the disagreement on ${documentType} ${id}`,
  }),
};
