import { z } from 'zod';
import { instant, personName, remark, seenVersion, text } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import { decimal } from '@/lib/core/money';
import { extractorQuery, fieldName, reasons } from '../schema';
import { segmentOf } from '../values';
import { kinds } from './kinds/meaning';
import { decimalMarks } from './kinds/read-amount';
import { dateOrders } from './kinds/read-date';

export const MAX_CHECKS = 50;
export const MAX_TERMS = 10;
export const MAX_KEY_PARTS = 5;
export const MAX_LISTED_VALUES = 500;
/** How many of a type's newest documents give examples and try rules out. */
export const RECENT_DOCUMENTS = 200;

const segment = fieldName
  .overwrite(segmentOf)
  .describe('A field’s name without row numbers: "total", "items[].amount".');

// Strict, because a misspelt member would quietly declare less than was meant.

const fieldRule = z
  .strictObject({
    segment,
    kind: z.enum(kinds).default('text'),
    dateOrder: z.enum(dateOrders).optional().describe('For a date. It settles "01/03/2026".'),
    decimalMark: z.enum(decimalMarks).optional().describe('For an amount. It settles "1.234".'),
    required: z.boolean().default(false).describe('In a column of line items: in each row.'),
  })
  .meta({ id: 'FieldRule' });
export type FieldRule = z.output<typeof fieldRule>;

const tolerance = decimal
  .refine((amount) => !amount.startsWith('-'), 'Give a tolerance without a sign.')
  .default('0')
  .describe('The largest difference that passes.');

export const check = z
  .discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('sum'),
      add: z.array(segment).min(1, 'Choose a field to add.').max(MAX_TERMS),
      subtract: z.array(segment).max(MAX_TERMS).default([]),
      equals: segment,
      tolerance,
    }),
    z.strictObject({
      kind: z.literal('product'),
      multiply: segment,
      by: segment,
      equals: segment,
      tolerance,
    }),
    z.strictObject({ kind: z.literal('date_order'), earlier: segment, later: segment }),
    z.strictObject({
      kind: z.literal('one_of'),
      segment,
      values: z.array(text(200)).min(1, 'Give at least one value.').max(MAX_LISTED_VALUES),
    }),
  ])
  .meta({ id: 'TypeCheck' });
export type Check = z.output<typeof check>;

export const typeRules = z.object({
  fields: z
    .array(fieldRule)
    .max(limits.fieldsPerDocument)
    .default([])
    .describe('A field that is not listed is optional text.'),
  checks: z.array(check).max(MAX_CHECKS).default([]),
  repeatKey: z
    .array(segment)
    .max(MAX_KEY_PARTS)
    .default([])
    .describe('The duplicate key: fields whose values, together, no two documents should share.'),
});
export type TypeRules = z.output<typeof typeRules>;

export const threshold = z
  .object({
    id: z.string(),
    extractor: z.string().nullable(),
    segment: z.string(),
    confidence: z.number().describe('A value passes at this confidence or above.'),
    standing: z
      .enum(['uncertified', 'certified', 'suspended'])
      .describe('An uncertified one was set by hand, with no guarantee.'),
    basis: z.enum(['production', 'validation']).nullable().describe('Of its certificate.'),
    activatedBy: personName,
    activatedAt: instant,
  })
  .meta({ id: 'Threshold' });
export type Threshold = z.output<typeof threshold>;

export const typeInList = typeRules
  .extend({
    name: z.string(),
    version: z.int().describe('Rises with each change of its rules.'),
    documents: z.int().describe('Those that have arrived, without validation sets.'),
    thresholds: z.array(threshold).describe('Those in force.'),
    suspendedThresholds: z.array(threshold).describe('Those that a drift alarm has stopped.'),
    target: z.number().describe('The error rate that its thresholds are certified for.'),
    catchingUp: z
      .boolean()
      .describe('Whether stored documents are still being scored or keyed by changed rules.'),
    createdAt: instant,
  })
  .meta({ id: 'DocumentTypeInList' });
export type TypeInList = z.output<typeof typeInList>;

export const documentType = typeInList
  .extend({
    segments: z
      .array(z.object({ segment: z.string(), examples: z.array(z.string()) }))
      .describe('Those that have been seen, with values from recent documents.'),
    extractors: z.array(z.string().nullable()).describe('Those seen on it, the newest first.'),
  })
  .meta({ id: 'DocumentType' });
export type DocumentTypeView = z.output<typeof documentType>;

export const rulesChange = typeRules.extend({ version: seenVersion });
export type RulesChange = z.output<typeof rulesChange>;

const confidence = z.number().min(0).max(1, 'Give a confidence from 0 to 1.').nullable();

export const thresholdChanges = z.object({
  extractor: extractorQuery.describe('"(unnamed)", or left out, for documents that name none.'),
  changes: z
    .array(
      z.strictObject({
        segment,
        confidence: confidence.describe('Null takes the threshold away.'),
        seen: confidence.optional().describe('If another is in force by now, the answer is 409.'),
      }),
    )
    .min(1)
    .max(limits.fieldsPerDocument),
  reason: remark(2000),
});
export type ThresholdChanges = z.output<typeof thresholdChanges>;

export const trial = z.object({
  tried: z.int(),
  stopped: z.int().describe('How many of them these rules would send to review.'),
  examples: z
    .array(
      z.object({
        document: z.object({ id: z.string(), extractor: z.string().nullable() }),
        reasons,
      }),
    )
    .describe('The newest. People who review are shown no sample that awaits its review.'),
});
export type Trial = z.output<typeof trial>;
