import { z } from 'zod';
import { count } from '@/lib/core/words';
import { eventType } from '../event-type';

// Reviewers and senders read the same events, so none holds a confidence, a route or a draw.

const readers = 'documents.read';
export const extraction = z.object({
  id: z.string(),
  documentType: z.string(),
  extractor: z.string().nullable(),
});
const outcome = z.object({
  name: z.string(),
  value: z.string().nullable(),
  finalValue: z.string().nullable(),
  verdict: z.string().nullable(),
  checked: z.boolean(),
});

export const result = extraction.extend({
  finalType: z.string(),
  revision: z.int(),
  fields: z.array(outcome),
});

export const documentEvents = {
  'documents.received': eventType({
    readers,
    data: z.object({ documents: z.array(extraction) }),
    describe: ({ documents }) => `sent ${count(documents.length, 'document')}`,
  }),
  'document.file_attached': eventType({
    readers,
    data: z.object({ id: z.string(), digest: z.string(), mediaType: z.string(), size: z.int() }),
    describe: ({ id }) => `attached the page of ${id}`,
  }),
  'document.reviewed': eventType({
    readers,
    data: result,
    describe: ({ documentType, id }) => `reviewed ${documentType} ${id}`,
  }),
};
