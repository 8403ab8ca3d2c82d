import { z } from 'zod';
import { rate } from '@/lib/accuracy/schema';
import { callerKey } from '@/lib/core/fields';
import { extractorQuery } from '@/lib/documents/schema';

export const agreementQuery = z.object({
  documentType: callerKey.optional(),
  extractor: extractorQuery,
});
export type AgreementQuery = z.output<typeof agreementQuery>;

const agreement = z.object({
  alpha: z
    .number()
    .nullable()
    .describe('Krippendorff’s nominal alpha on the two scores. Null while all scores are alike.'),
  agreeing: rate.describe('The share of fields with the same score and final value.'),
  pairs: z.int().describe('Fields that two people judged.'),
  documents: z.int(),
});
export type Agreement = z.output<typeof agreement>;

const secondReviews = z.object({
  pending: z.int().describe('Second reviews that wait in a queue.'),
  disputed: z.int().describe('Disagreements that wait for a QA lead.'),
  settled: z.int(),
});
export type SecondReviews = z.output<typeof secondReviews>;

const summary = agreement.extend(secondReviews.shape);

export const agreementReport = z.object({
  reviewers: z.int().describe('People who may review. Second reviews take two.'),
  overall: summary,
  types: z.array(
    summary.extend({
      documentType: z.string(),
      extractor: z.string().nullable(),
      fields: z.array(agreement.extend({ name: z.string() })).describe('The worst first.'),
    }),
  ),
});
export type AgreementReport = z.output<typeof agreementReport>;
