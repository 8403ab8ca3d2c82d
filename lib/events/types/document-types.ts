import { z } from 'zod';
import { count, listSome } from '@/lib/core/words';
import { eventType } from '../event-type';

const rules = z.record(z.string(), z.unknown());
const confidence = z.number().nullable();
const thresholdChange = z.object({ segment: z.string(), before: confidence, after: confidence });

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
  'document_type.thresholds_changed': eventType({
    readers: 'types.read',
    data: z.object({
      name: z.string(),
      extractor: z.string().nullable(),
      changes: z.array(thresholdChange),
      reason: z.string().nullable(),
    }),
    describe({ name, extractor, changes }) {
      const each = changes.map(({ segment, after }) => `${segment} to ${after ?? 'none'}`);
      const subject = extractor ? `${name} read by ${extractor}` : name;
      return `set the uncertified thresholds of ${subject}: ${listSome(each)}`;
    },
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
