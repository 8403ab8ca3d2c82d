import { z } from 'zod';
import { callerKey, instant, personName, remark } from '@/lib/core/fields';
import { limits } from '@/lib/core/limits';
import { pageLimit } from '@/lib/core/paging';
import { TARGETS } from '@/lib/stats/certification';
import { extractorQuery, fieldName } from '../schema';
import { segmentOf } from '../values';

/** How far back the share of documents that skipped review looks. */
export const RECENT_DAYS = 7;

const basis = z.enum(['production', 'validation']);
export type Basis = z.output<typeof basis>;

const target = z.number().describe('The share of wrong ones that is tolerated among what passes.');

export const certificate = z
  .object({
    attemptId: z.string(),
    confidence: z.number(),
    basis,
    target,
    trials: z.int().describe('Those of the attempt at or above this confidence.'),
    wrong: z.int().describe('Among those trials.'),
    attempted: z.int().describe('All trials of the attempt.'),
    certifiedAt: instant,
  })
  .meta({ id: 'Certificate' });
export type Certificate = z.output<typeof certificate>;

export const activation = z
  .object({
    id: z.string(),
    standing: z.enum(['manual', 'certified', 'suspended']),
    confidence: z.number().describe('A value passes at this confidence or above.'),
    target,
    certificate: certificate.nullable().describe('Null for one that was set by hand.'),
    activatedBy: personName,
    activatedAt: instant,
    reason: z.string().nullable(),
    suspendedAt: instant.nullable(),
    values: z.int().describe('The values that arrived under it.'),
    spared: z.int().describe('Those that passed it and were not drawn as samples.'),
  })
  .meta({ id: 'ThresholdActivation' });
export type Activation = z.output<typeof activation>;

const schedule = z.object({
  basis,
  trials: z.int(),
  due: z.int().describe('The trials at which the next attempt falls due.'),
});
export type Schedule = z.output<typeof schedule>;

const attempt = z.object({
  id: z.string(),
  basis,
  trials: z.int(),
  wrong: z.int(),
  offered: z.number().nullable().describe('Null if it certified nothing.'),
  ranAt: instant,
});

export const segmentThreshold = z
  .object({
    segment: z.string(),
    documents: z.int().describe('Production documents of the last 90 days that have it.'),
    standing: z.enum(['none', 'manual', 'certified', 'suspended']),
    threshold: activation.nullable().describe('The one in force, or suspended.'),
    alarmId: z.string().nullable().describe('Of the alarm that suspended it.'),
    offer: certificate.nullable().describe('A certified threshold that can be activated.'),
    next: schedule.describe('Of the schedules that have trials, the nearest to an attempt.'),
    alternative: schedule.nullable().describe('The other, if it has trials and may still certify.'),
    moreLabels: z.int().describe('The trials that `next` lacks. More reviews may be needed.'),
    awaitedLabels: z.int().describe('The labels that a frozen attempt waits for.'),
    lastAttempt: attempt.nullable().describe('At the type’s target, since the last alarm.'),
  })
  .meta({ id: 'SegmentThreshold' });
export type SegmentThreshold = z.output<typeof segmentThreshold>;
export type Standing = SegmentThreshold['standing'];

export const thresholdCounts = z
  .object({ inForce: z.int(), suspended: z.int() })
  .meta({ id: 'ThresholdCounts', description: 'The thresholds of one type and extractor.' });
export type ThresholdCounts = z.output<typeof thresholdCounts>;

export const typeThresholds = z
  .object({
    documentType: z.string(),
    extractor: z.string().nullable(),
    extractors: z.array(z.string().nullable()).describe('All that the type has had.'),
    others: z
      .array(thresholdCounts.extend({ extractor: z.string().nullable() }))
      .describe('Its other extractors that have thresholds in force or suspended.'),
    target,
    counts: z.object({
      segments: z.int(),
      certified: z.int(),
      manual: z.int(),
      suspended: z.int(),
      none: z.int(),
      offers: z.int(),
    }),
    recent: z
      .object({ documents: z.int(), skippedReview: z.int() })
      .describe(
        `The last ${RECENT_DAYS} days in UTC. Samples and recalled documents do not skip review.`,
      ),
    segments: z.array(segmentThreshold),
  })
  .meta({ id: 'TypeThresholds' });
export type TypeThresholds = z.output<typeof typeThresholds>;

export const thresholdsQuery = z.object({
  extractor: extractorQuery,
  documentType: callerKey.optional(),
});
export type ThresholdsQuery = z.output<typeof thresholdsQuery>;

export const thresholdsReport = z.object({ types: z.array(typeThresholds) });
export type ThresholdsReport = z.output<typeof thresholdsReport>;

export const historyQuery = z.object({
  segment: fieldName.overwrite(segmentOf),
  extractor: extractorQuery.describe('"(unnamed)", or left out, for documents that name none.'),
  limit: pageLimit,
  cursor: z.coerce
    .number<string>('Pass the nextCursor of an earlier page.')
    .pipe(z.int32('Pass the nextCursor of an earlier page.'))
    .optional()
    .describe('The nextCursor of the page before.'),
});
export type HistoryQuery = z.output<typeof historyQuery>;

export const pastActivation = activation
  .extend({
    endedAt: instant.nullable(),
    removedBy: personName.nullable().describe('Who took it away, if none took its place.'),
    removalReason: z.string().nullable(),
    isDiscarded: z.boolean().describe('Whether an alarm has since discarded its certificate.'),
  })
  .meta({ id: 'PastThresholdActivation' });
export type PastActivation = z.output<typeof pastActivation>;

const reason = remark(2000);

const replaces = z
  .string()
  .nullable()
  .optional()
  .describe(
    'The id of the threshold that was seen, or null. If it has changed, the answer is 409.',
  );

const someTarget = z.literal(TARGETS, 'Give a target of 0.01, 0.02, 0.05 or 0.1.');

export const targetChange = z.object({
  target: someTarget,
  seen: z.number().optional().describe('If the type has another by now, the answer is 409.'),
  reason,
});
export type TargetChange = z.output<typeof targetChange>;

export const offersChoice = z.object({
  offers: z
    .array(z.strictObject({ attemptId: z.string().max(100), replaces }))
    .min(1)
    .max(limits.fieldsPerDocument),
  reason,
});
export type OffersChoice = z.output<typeof offersChoice>;

export const removal = z.object({ reason });
export type Removal = z.output<typeof removal>;

export const restoration = z.object({ replaces, reason });
export type Restoration = z.output<typeof restoration>;

export const waitingOffers = z.array(
  z.object({ documentType: z.string(), extractor: z.string().nullable(), offers: z.int() }),
);
export type WaitingOffers = z.output<typeof waitingOffers>;
