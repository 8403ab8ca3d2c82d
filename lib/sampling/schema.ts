import { z } from 'zod';
import { period, rate, stratum } from '@/lib/accuracy/schema';
import { callerKey, remark } from '@/lib/core/fields';
import { pageOf } from '@/lib/core/paging';
import { fieldName } from '@/lib/documents/schema';
import { segmentOf } from '@/lib/documents/values';

export const MIN_RATE = 0.001;
export const MAX_FLOOR = 100_000;

const share = (least: number, message: string): z.ZodNumber =>
  z.number(message).min(least, message).max(1, message);
const baseRate = share(MIN_RATE, 'Give a rate from 0.1% to 100%, which is 0.001 to 1.');
const floorRange = `Give a whole number from 0 to ${MAX_FLOOR.toLocaleString('en')}.`;

export const samplingSettings = z.object({
  acceptedRate: baseRate.describe('The least chance of an accepted document to be drawn.'),
  reviewRate: baseRate.describe('The same for one that is routed to review.'),
  floor: z
    .int(floorRange)
    .min(0, floorRange)
    .max(MAX_FLOOR, floorRange)
    .describe('With N documents in the window, the chance is at least floor ÷ N.'),
  secondShare: share(0, 'Give a share from 0% to 100%, which is 0 to 1.').describe(
    'The share of samples that a second person reviews.',
  ),
});
export type SamplingSettings = z.output<typeof samplingSettings>;

/** As stored. Only what is asked for is held to the limits. */
export const storedSettings = z
  .object({
    acceptedRate: z.number(),
    reviewRate: z.number(),
    floor: z.int(),
    secondShare: z.number(),
  })
  .meta({ id: 'SamplingSettings' });

export const settingsChange = z.strictObject({
  ...samplingSettings.partial().shape,
  seen: storedSettings.optional().describe('If the settings are others by now, the answer is 409.'),
  reason: remark(2000),
});
export type SettingsChange = z.output<typeof settingsChange>;

export const typeSampling = z
  .object({
    documentType: z.string(),
    settings: storedSettings,
    documents: z.int().describe('In the window, from every extractor.'),
    strata: z.array(
      stratum.extend({
        rate: z.number().describe('The chance of the next document on this route.'),
      }),
    ),
  })
  .meta({ id: 'TypeSampling' });
export type TypeSampling = z.output<typeof typeSampling>;

export const samplingPage = pageOf(typeSampling).extend({ window: period });

export const measures = ['accuracy', 'escape'] as const;
export type Measure = (typeof measures)[number];

const widthRange = 'Give a width from 0.001 to 0.5. For ±2 points it is 0.04.';

export const planQuery = z.object({
  documentType: callerKey,
  segment: fieldName.transform(segmentOf).optional().describe('Without it, the whole type.'),
  measure: z.enum(measures).default('accuracy'),
  width: z.coerce
    .number<number>(widthRange)
    .min(0.001, widthRange)
    .max(0.5, widthRange)
    .describe('Of the 95% interval, from end to end.'),
  seconds: z.coerce
    .number<number>()
    .positive()
    .max(36_000)
    .optional()
    .describe('To review one document. Without it, the pace of recent reviews.'),
});
export type PlanQuery = z.output<typeof planQuery>;

export const samplingPlan = z.object({
  current: rate.describe('The plan takes its estimate, or a half without one.'),
  documents: z.int().describe('The least that must be labelled. Unequal weights need more.'),
  labelled: z.int().describe('Those that count already.'),
  more: z.int(),
  queued: z.int().describe('Samples that are drawn and yet to count.'),
  seconds: z.number(),
  pace: z.enum(['given', 'measured', 'assumed']).describe('Where `seconds` comes from.'),
  hours: z.number().describe('To review `more`, with their share of second reviews.'),
  documentsADay: z.number().describe('Recent arrivals that the measure is about.'),
  days: z
    .number()
    .nullable()
    .describe("Until enough are drawn at today's rates. Null if the window never holds so many."),
  rate: z
    .number()
    .nullable()
    .describe('The base rate that keeps so many in the window. Null if even 100% does not.'),
});
export type SamplingPlan = z.output<typeof samplingPlan>;
