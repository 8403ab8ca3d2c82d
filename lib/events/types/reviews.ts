import { z } from 'zod';
import { eventType } from '../event-type';
import { extraction, result } from './documents';

const change = z.object({
  name: z.string(),
  from: z.string().nullable(),
  to: z.string().nullable(),
});

// A review's own events are kept from senders, who would learn from them what was drawn.

export const reviewEvents = {
  'document.rejected': eventType({
    readers: 'documents.read',
    data: extraction.extend({ revision: z.int(), rejection: z.string().nullable() }),
    describe: ({ documentType, id, rejection }) => `rejected ${documentType} ${id}: ${rejection}`,
  }),
  'document.amended': eventType({
    readers: 'documents.read',
    data: result.extend({ reason: z.string(), changes: z.array(change) }),
    describe: ({ documentType, id, reason }) => `amended ${documentType} ${id}: ${reason}`,
  }),
  'document.reopened': eventType({
    readers: 'documents.read',
    data: extraction.extend({ revision: z.int() }),
    describe: ({ documentType, id }) => `undid the review of ${documentType} ${id}`,
  }),
  'review.continued': eventType({
    readers: 'reviews.read',
    data: extraction,
    describe: ({ documentType, id }) =>
      `judged the fields of ${documentType} ${id}, which needs another look`,
  }),
  'review.confirmed': eventType({
    readers: 'reviews.read',
    data: extraction,
    describe: ({ documentType, id }) => `confirmed the accepted ${documentType} ${id}`,
  }),
  'review.skipped': eventType({
    readers: 'reviews.read',
    data: extraction.extend({ reason: z.string() }),
    describe: ({ documentType, id, reason }) => `skipped ${documentType} ${id}: ${reason}`,
  }),
  'review.referred': eventType({
    readers: 'reviews.read',
    data: extraction.extend({ question: z.string() }),
    describe: ({ documentType, id }) => `asked the QA leads about ${documentType} ${id}`,
  }),
};
