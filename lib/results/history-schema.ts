import { z } from 'zod';
import { instant, personName } from '@/lib/core/fields';
import { extractorQuery, verdict } from '@/lib/documents/schema';
import { extraction } from './schema';

export const historyQuery = z.object({ extractor: extractorQuery });
export type HistoryQuery = z.output<typeof historyQuery>;

const move = z.object({ at: instant, by: personName.nullable() });

const change = z.object({
  name: z.string(),
  verdict: verdict.nullable().describe('Null where an earlier verdict was taken back.'),
  from: z.string().nullable(),
  to: z.string().nullable(),
});
export type Change = z.output<typeof change>;

const submission = move.extend({
  type: z.enum(['reviewed', 'amended', 'settled']),
  revision: z.int(),
  undone: z.boolean(),
  reason: z.string().nullable().describe('Why it was amended.'),
  answer: z.string().nullable().describe('To the question before it.'),
  rejection: z.string().nullable(),
  rejectionLifted: z.boolean(),
  typeChange: z.object({ from: z.string(), to: z.string() }).nullable(),
  changes: z.array(change).describe('Each field whose verdict or value it changed.'),
});

export const historyEntry = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('received'), at: instant }),
    move.extend({ type: z.literal('skipped'), reason: z.string() }),
    move.extend({ type: z.literal('asked'), question: z.string() }),
    move.extend({ type: z.literal('recalled'), reason: z.string(), segment: z.string() }),
    move.extend({ type: z.literal('reviewed_again') }).describe('A blind second review.'),
    submission,
    move.extend({ type: z.literal('undone'), revision: z.int().describe('The one taken back.') }),
  ])
  .meta({ id: 'HistoryEntry' });
export type HistoryEntry = z.output<typeof historyEntry>;

export const history = z.object({
  id: z.string(),
  extractor: z.string().nullable(),
  entries: z
    .array(historyEntry)
    .describe(
      'Oldest first. Senders are not shown skips, questions, answers or second reviews, and see a settlement as an amendment.',
    ),
  checks: z
    .array(move.extend({ name: z.string() }))
    .describe('For each checked field, who gave the verdict that stands, and when.'),
  otherExtractions: z.array(extraction).describe('Under the same id, newest first.'),
});
export type History = z.output<typeof history>;
