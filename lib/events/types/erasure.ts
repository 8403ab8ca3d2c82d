import { z } from 'zod';
import { count } from '@/lib/core/words';
import { eventType } from '../event-type';

const period = (days: number | null): string =>
  days === null ? 'until they are erased' : `for ${count(days, 'day')}`;

// None of these may say who was erased.

export const erasureEvents = {
  'data.erased': eventType({
    readers: 'access.read',
    data: z.object({
      cause: z.enum(['request', 'retention']),
      cases: z.int(),
      documents: z.int(),
      textsDigest: z.string(),
    }),
    describe: ({ cause, cases, documents }) =>
      `erased ${count(cases, 'case')} and ${count(documents, 'document')}${cause === 'retention' ? ', whose retention period had ended' : ''}`,
  }),
  'data.retention_set': eventType({
    readers: 'access.read',
    data: z.object({ caseDays: z.int().nullable(), documentDays: z.int().nullable() }),
    describe: ({ caseDays, documentDays }) =>
      `chose to keep cases ${period(caseDays)}, and documents ${period(documentDays)}`,
  }),
  'case.erased': eventType({
    readers: 'cases.read',
    data: z.object({}),
    describe: () => 'erased the case',
  }),
  'case.candidate_erased': eventType({
    readers: 'cases.read',
    data: z.object({}),
    describe: () => 'erased one of the customers who matched',
  }),
  'document.erased': eventType({
    readers: 'documents.read',
    data: z.object({}),
    describe: () => 'erased a document that awaited its review',
  }),
};
