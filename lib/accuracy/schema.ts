import { z } from 'zod';
import { callerKey, instant } from '@/lib/core/fields';
import { extractorQuery } from '@/lib/documents/schema';
import { thresholdCounts } from '@/lib/documents/thresholds/schema';

export const bases = ['production', 'validation'] as const;
export type Basis = (typeof bases)[number];

export const accuracyQuery = z.object({
  basis: z.enum(bases).default('production'),
  extractor: extractorQuery,
  documentType: callerKey.optional().describe('As it was sent. Without it, every type.'),
});
export type AccuracyQuery = z.output<typeof accuracyQuery>;

export const rate = z
  .object({
    estimate: z.number().nullable().describe('Null without labels.'),
    lower: z.number(),
    upper: z.number(),
    labels: z.int(),
  })
  .meta({ id: 'Rate', description: 'A share from 0 to 1, with its 95% interval.' });

export const errorKinds = ['wrong', 'missed', 'invented'] as const;
export type ErrorKind = (typeof errorKinds)[number];

const errorCounts = z
  .object({
    wrong: z.int().describe('The machine gave another value.'),
    missed: z.int().describe('It gave none, and the document has one.'),
    invented: z.int().describe('It gave one, and the document has none.'),
  })
  .meta({ id: 'ErrorCounts', description: 'Wrong values among the labels, unweighted.' });
export type ErrorCounts = z.output<typeof errorCounts>;

export const figures = z.object({
  accuracy: rate,
  escape: rate.describe('The share of wrong values among accepted documents.'),
  errors: errorCounts,
  unknown: z.int().describe('Values of counted samples without a label. They widen the intervals.'),
  escapeUnknown: z.int().describe('Those of accepted documents. They widen that of escape.'),
});
export type Figures = z.output<typeof figures>;

const escapeIsOptimistic = z
  .boolean()
  .describe('Validation escape replays the active thresholds, and this set certified one of them.');

const sampleProgress = z.object({
  drawn: z.int(),
  reviewed: z.int(),
  counted: z.int().describe('Had their turn, or are over seven days old.'),
  waiting: z.int().describe('Left out until their turn, whether reviewed or not.'),
  overdue: z.int().describe('Over seven days old and not reviewed. Their values are unknown.'),
  skipped: z.int().describe('Skipped by someone, and not yet reviewed by another.'),
  disputed: z.int().describe('Two reviewers disagree. Their values are unknown until settled.'),
  unreadable: z.int().describe('Values that a reviewer could not read.'),
});
export type SampleProgress = z.output<typeof sampleProgress>;

export const stratum = sampleProgress
  .extend({
    route: z.enum(['accepted', 'review']),
    documents: z.int().describe('All that took this route, drawn or not.'),
  })
  .meta({ id: 'Stratum' });
export type Stratum = z.output<typeof stratum>;

const typeReport = figures
  .extend({
    documentType: z.string(),
    extractor: z.string().nullable(),
    documents: z.int(),
    thresholds: thresholdCounts,
    escapeIsOptimistic,
    samples: sampleProgress.nullable().describe('Null for validation.'),
    strata: z.array(stratum).describe('The routes that have documents. None for validation.'),
    fields: z.array(figures.extend({ name: z.string() })),
  })
  .meta({ id: 'TypeAccuracy' });
export type TypeReport = z.output<typeof typeReport>;

export const worstSegment = z
  .object({ documentType: z.string(), name: z.string(), accuracy: rate, unknown: z.int() })
  .nullable()
  .describe('The segment with the lowest estimate, then the lowest lower bound.');
export type WorstSegment = z.output<typeof worstSegment>;

export const period = z.object({ from: instant, to: instant });

const leftOut = z
  .object({
    documentType: z.string(),
    extractor: z.string().nullable(),
    documents: z.int(),
    thresholds: thresholdCounts,
  })
  .meta({ id: 'LeftOutExtractor' });
export type LeftOut = z.output<typeof leftOut>;

export const accuracyReport = z.object({
  basis: z.enum(bases),
  window: period.nullable().describe('The arrivals that it covers. Validation has no window.'),
  overall: rate,
  ...figures.omit({ accuracy: true }).shape,
  escapeIsOptimistic,
  worst: worstSegment,
  worstType: z.object({ documentType: z.string(), accuracy: rate }).nullable(),
  worstEscape: z
    .object({ documentType: z.string(), name: z.string(), escape: rate })
    .nullable()
    .describe('The segment with the highest escape, then the highest upper bound.'),
  types: z.array(typeReport),
  leftOut: z
    .array(leftOut)
    .describe(
      'Other extractors with documents on this basis and in its window, the largest first. No figure covers them.',
    ),
  extractors: z.array(z.string()).describe('Every extractor on this basis, newest first.'),
});
export type AccuracyReport = z.output<typeof accuracyReport>;

export const MAX_EXTRACTORS_COMPARED = 10;

export const comparisonQuery = accuracyQuery.omit({ extractor: true });
export type ComparisonQuery = z.output<typeof comparisonQuery>;

export const extractorComparison = z.object({
  basis: z.enum(bases),
  window: accuracyReport.shape.window,
  types: z.array(
    z.object({
      documentType: z.string(),
      extractors: z
        .array(typeReport.extend({ firstSeenAt: instant }))
        .describe(`Newest first, and at most ${MAX_EXTRACTORS_COMPARED}.`),
    }),
  ),
});
export type ExtractorComparison = z.output<typeof extractorComparison>;
