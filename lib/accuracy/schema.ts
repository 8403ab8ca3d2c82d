import { z } from 'zod';
import { extractorQuery } from '@/lib/documents/schema';

export const bases = ['production', 'validation'] as const;
export type Basis = (typeof bases)[number];

export const accuracyQuery = z.object({
  basis: z.enum(bases).default('production'),
  extractor: extractorQuery,
});
export type AccuracyQuery = z.output<typeof accuracyQuery>;

const rate = z
  .object({
    estimate: z.number().nullable().describe('Null without labels.'),
    lower: z.number(),
    upper: z.number(),
    labels: z.int(),
  })
  .meta({ id: 'Rate', description: 'A share from 0 to 1, with its 95% interval.' });

const rates = {
  accuracy: rate,
  escape: rate.describe('The share of wrong values among accepted documents.'),
};

const sampleProgress = z.object({
  drawn: z.int(),
  reviewed: z.int(),
  counted: z.int().describe('Had their turn, or are over seven days old.'),
  waiting: z.int().describe('Left out until their turn, whether reviewed or not.'),
  overdue: z.int().describe('Over seven days old and not reviewed. Their values are unknown.'),
  unreadable: z.int().describe('Values that a reviewer could not read.'),
});
export type SampleProgress = z.output<typeof sampleProgress>;

const typeReport = z.object({
  documentType: z.string(),
  extractor: z.string().nullable(),
  documents: z.int(),
  ...rates,
  samples: sampleProgress.nullable().describe('Null for validation.'),
  fields: z.array(z.object({ name: z.string(), ...rates })),
});
export type TypeReport = z.output<typeof typeReport>;

export const accuracyReport = z.object({
  basis: z.enum(bases),
  overall: rate,
  escape: rates.escape,
  worst: z
    .object({ documentType: z.string(), name: z.string(), accuracy: rate })
    .nullable()
    .describe('The segment with the lowest estimate, then the lowest lower bound.'),
  types: z.array(typeReport),
  extractors: z.array(z.string()).describe('Every extractor on this basis, newest first.'),
});
export type AccuracyReport = z.output<typeof accuracyReport>;
