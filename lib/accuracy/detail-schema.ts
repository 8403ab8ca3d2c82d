import { z } from 'zod';
import { instant, instantInput } from '@/lib/core/fields';
import { pageOf, pageQuery } from '@/lib/core/paging';
import { fieldName } from '@/lib/documents/schema';
import { segmentOf } from '@/lib/documents/values';
import { yesOrNo } from '@/lib/results/schema';
import { accuracyQuery, bases, errorKinds, figures, period, rate, worstSegment } from './schema';

// What lies behind a figure: its course over time, its confidences, and its wrong values.

export const focusQuery = accuracyQuery.extend({
  segment: fieldName.transform(segmentOf).optional().describe('Without it, every field.'),
});
export type Focus = z.output<typeof focusQuery>;

export const trendSteps = ['day', 'week'] as const;

export const trendQuery = focusQuery
  .omit({ basis: true })
  .extend({ every: z.enum(trendSteps).default('week') });
export type TrendQuery = z.output<typeof trendQuery>;

export const trend = z.object({
  every: z.enum(trendSteps),
  periods: z
    .array(period.extend({ ...figures.omit({ errors: true }).shape, worst: worstSegment }))
    .describe('By arrival, oldest first, from the first that has documents. Days are in UTC.'),
});
export type Trend = z.output<typeof trend>;

export const reliability = z.object({
  bins: z.array(
    z.object({
      bin: z.int().describe('0 for confidences below 0.1, up to 9 for 0.9 and above.'),
      confidence: z.number().describe('The weighted mean of the raw confidences.'),
      accuracy: rate,
    }),
  ),
  ece: z.number().nullable().describe('The expected calibration error. Null without labels.'),
  labels: z.int(),
  calibration: z
    .object({
      basis: z.enum(bases),
      labels: z.int(),
      curve: z.array(z.tuple([z.number(), z.number()])).describe('Confidence, probability.'),
      fittedAt: instant,
    })
    .nullable()
    .describe("The fit that ranks one segment's documents. Null if it is uncalibrated."),
});
export type Reliability = z.output<typeof reliability>;

export const errorFilters = focusQuery.extend({
  kind: z.enum(errorKinds).optional(),
  bin: z.coerce.number<number>().int().min(0).max(9).optional(),
  accepted: yesOrNo.optional().describe('True for the errors that escape.'),
  from: instantInput.optional().describe('Arrived at or after this moment.'),
  to: instantInput.optional().describe('Arrived before this moment.'),
});

export const errorsQuery = pageQuery.extend(errorFilters.shape);
export type ErrorsQuery = z.output<typeof errorsQuery>;

export const wrongValue = z
  .object({
    id: z.string().describe("The document's."),
    documentType: z.string(),
    extractor: z.string().nullable(),
    name: z.string(),
    segment: z.string(),
    kind: z.enum(errorKinds),
    value: z.string().nullable().describe('What the machine read, cut short.'),
    truth: z.string().nullable().describe('What it should have read, cut short.'),
    confidence: z.number().nullable(),
    accepted: z.boolean(),
    receivedAt: instant,
  })
  .meta({ id: 'WrongValue' });
export type WrongValue = z.output<typeof wrongValue>;

export const errorPage = pageOf(wrongValue);
