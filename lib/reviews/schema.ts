import { z } from 'zod';
import { callerKey, instant, personName, seenVersion, text } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import { typeRules } from '@/lib/documents/document-types/schema';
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
  ahead: z.boolean().optional().describe('Also set aside the one after it, to load its page.'),
  skipped: z.boolean().optional().describe('When nothing else is left, take one that I skipped.'),
});
export type NextQuery = z.output<typeof nextQuery>;

export const givenVerdicts = z.array(
  z.object({ name: z.string(), verdict, value: z.string().optional() }),
);
export type GivenVerdict = z.output<typeof givenVerdicts>[number];

const question = z.object({ text: z.string(), by: personName, at: instant });

const side = z.object({
  by: personName.nullable(),
  finalType: z.string(),
  rejection: z.string().nullable(),
  verdicts: givenVerdicts.describe('On the disputed fields. One that they did not add has none.'),
});

export const dispute = z.object({
  fields: z.array(z.string()).describe('The names of the fields that need your verdict.'),
  first: side,
  second: side,
});
export type Dispute = z.output<typeof dispute>;

export const review = z
  .object({
    id: z.string(),
    version: z.int(),
    status: z.enum(['pending', 'submitted', 'withdrawn']),
    sample: z.boolean().describe('A sample needs a verdict on every field.'),
    followUp: z.boolean().describe('It shows what was hidden while its sample was judged.'),
    holder: personName.nullable().describe('Who has or last had the lease, or who submitted it.'),
    leaseExpiresAt: instant.nullable(),
    suggested: givenVerdicts.describe(
      'To start from: after an undo, a question or a follow-up, or what two reviewers agree on.',
    ),
    suggestedType: z.string().nullable(),
    question: question.nullable(),
    dispute: dispute.optional().describe('In the queue `dispute`: what each reviewer said.'),
    skips: z.array(z.object({ by: personName, why: z.string() })),
    rules: typeRules.optional().describe('Its type’s. Left out while a sample is judged.'),
    document,
  })
  .meta({ id: 'Review' });
export type Review = z.output<typeof review>;

export const nextReview = z.object({
  review: review.nullable(),
  ahead: review.optional().describe('It comes next, unless someone with nothing to do takes it.'),
  leasedToOthers: z.int().describe('How many of this queue other people are reviewing now.'),
  skipped: z.int().optional().describe('Where all that are free are ones that you skipped.'),
});
export type NextReview = z.output<typeof nextReview>;

const fieldVerdict = z.object({
  name: fieldName,
  verdict: verdict.nullable().describe('Null takes an earlier verdict back.'),
  value: fieldValue.nullish().describe('The right value, for "corrected" and "missed".'),
});
export type FieldVerdict = z.output<typeof fieldVerdict>;

const fieldVerdicts = z
  .array(fieldVerdict)
  .max(limits.fieldsPerDocument, tooManyFields)
  .superRefine(refuseRepeatedNames);

export const REASON_LENGTH = 1000;
const reason = text(REASON_LENGTH);
const finalType = callerKey.optional().describe('The right type, where it was sent as another.');

export const submission = z.object({
  fields: fieldVerdicts.describe('A field that has no verdict is recorded as unchecked.'),
  finalType,
  showFlags: z
    .boolean()
    .optional()
    .describe('A flagged sample then comes back once, with its flags.'),
  answer: z.string().trim().max(REASON_LENGTH).optional().describe('To the question, if any.'),
  version: seenVersion,
});
export type Submission = z.output<typeof submission>;

export const reasonedMove = z.object({ reason, version: seenVersion });
export type ReasonedMove = z.output<typeof reasonedMove>;

export const opinionRequest = z.object({
  question: reason,
  fields: fieldVerdicts.default([]).describe('The verdicts so far, for the QA lead to start from.'),
  finalType,
});
export type OpinionRequest = z.output<typeof opinionRequest>;

export const amendment = z.object({
  reason,
  fields: fieldVerdicts.default([]).describe('A field that is left out keeps its verdict.'),
  finalType,
  rejected: z.boolean().default(false).describe('Otherwise an earlier rejection is lifted.'),
  revision: seenVersion.describe(
    'The revision that was seen. If it has changed, the answer is 409.',
  ),
});
export type Amendment = z.output<typeof amendment>;

export const recentWork = z.object({
  items: z.array(
    z.object({
      id: z.string().describe('Of the review.'),
      document: z.object({ id: z.string(), extractor: z.string().nullable(), type: z.string() }),
      at: instant,
      did: z.enum(['reviewed', 'rejected', 'amended', 'settled', 'asked']),
      question: z.string().nullable(),
      answer: z.object({ text: z.string().nullable(), by: personName }).nullable(),
      undoable: z.boolean(),
    }),
  ),
});
export type RecentWork = z.output<typeof recentWork>['items'][number];

export const reviewCounts = z.object({
  pending: z.int().describe('In any queue. A document in two counts once.'),
  risk: z.int(),
  sample: z.int(),
  opinion: z.int().describe('Counted for QA leads alone.'),
  dispute: z.int().describe('Counted for QA leads alone.'),
  oldestPendingAt: instant.nullable(),
  any: z.boolean().describe('Whether a document has ever arrived.'),
});
