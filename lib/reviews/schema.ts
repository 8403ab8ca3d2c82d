import { z } from 'zod';
import { callerKey, instant, seenVersion } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import {
  document,
  fieldName,
  fieldValue,
  refuseRepeatedNames,
  tooManyFields,
  verdict,
} from '@/lib/documents/schema';
import { queues } from './rules';

export const nextQuery = z.object({
  queue: z.enum(queues),
  documentType: callerKey.nullish(),
});
export type NextQuery = z.output<typeof nextQuery>;

export const review = z
  .object({
    id: z.string(),
    version: z.int(),
    status: z.enum(['pending', 'submitted', 'withdrawn']),
    sample: z.boolean().describe('A sample needs a verdict on every field.'),
    holder: z
      .object({ id: z.string(), name: z.string() })
      .nullable()
      .describe('Who has or last had the lease, or who submitted it.'),
    leaseExpiresAt: instant.nullable(),
    document,
  })
  .meta({ id: 'Review' });
export type Review = z.output<typeof review>;

export const nextReview = z.object({
  review: review.nullable(),
  leasedToOthers: z.int().describe('How many of this queue other people are reviewing now.'),
});

const fieldVerdict = z.object({
  name: fieldName,
  verdict,
  value: fieldValue.nullish().describe('The right value, for "corrected" and "missed".'),
});
export type FieldVerdict = z.output<typeof fieldVerdict>;

export const submission = z.object({
  fields: z
    .array(fieldVerdict)
    .max(limits.fieldsPerDocument, tooManyFields)
    .superRefine(refuseRepeatedNames)
    .describe('A field that is left out is recorded as unchecked.'),
  version: seenVersion,
});
export type Submission = z.output<typeof submission>;

export const reviewCounts = z.object({
  pending: z.int().describe('In either queue. A document in both counts once.'),
  risk: z.int(),
  sample: z.int(),
  oldestPendingAt: instant.nullable(),
  any: z.boolean().describe('Whether a document has ever arrived.'),
});
