import { z } from 'zod';
import { count } from '@/lib/core/words';
import { eventType } from '../event-type';

const rules = z.record(z.string(), z.unknown());

const accepted = z.object({
  id: z.string(),
  documentType: z.string(),
  extractor: z.string().nullable(),
  fields: z.array(
    z.object({ name: z.string(), finalValue: z.string().nullable(), checked: z.boolean() }),
  ),
});

export const documentTypeEvents = {
  'document_type.changed': eventType({
    readers: 'types.read',
    data: z.object({ name: z.string(), before: rules.nullable(), after: rules }),
    describe: ({ name, before }) =>
      before ? `changed the rules of the type ${name}` : `declared the type ${name}`,
  }),
  'documents.accepted': eventType({
    readers: 'documents.read',
    // It would tell them the route of a sample that they have yet to review.
    keptFrom: 'reviews.work',
    data: z.object({ documents: z.array(accepted) }),
    describe: ({ documents }) =>
      `had ${count(documents.length, 'document')} accepted without review`,
  }),
};
