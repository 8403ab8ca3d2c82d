import { z } from 'zod';
import { instant, instantInput, remark } from '@/lib/core/fields';
import { currency, decimal } from '@/lib/core/money';
import { triggers } from '@/lib/core/triggers';

export const newCost = z.object({
  amount: decimal
    .regex(/^\d/, 'A cost cannot be negative.')
    .describe('It adds to what was reported before.'),
  currency,
  label: remark(200).describe('What it was for.'),
});
export type NewCost = z.output<typeof newCost>;

export const scorecardQuery = z.object({
  from: instantInput.optional().describe('By default, 30 days before `to`.'),
  to: instantInput.optional().describe('Exclusive. By default, now.'),
});
export type ScorecardQuery = z.output<typeof scorecardQuery>;

export interface Period {
  from: Date;
  to: Date;
}

const durations = z.object({
  count: z.int().describe('How many have got that far.'),
  medianSeconds: z.number().nullable(),
  p90Seconds: z.number().nullable(),
});
export type Durations = z.output<typeof durations>;

export const scorecard = z.object({
  from: instant,
  to: instant,
  escalations: z
    .object({
      count: z.int(),
      unfinished: z.int(),
      unnecessary: z.int(),
      toClaim: durations,
      toResolve: durations.describe('To the first resolution or hand-back.'),
      byTrigger: z.array(
        z.object({ trigger: z.enum(triggers), count: z.int(), unnecessary: z.int() }),
      ),
    })
    .describe('Those that were created in the period.'),
  holds: z.object({ count: z.int(), markedFalse: z.int() }).describe('Those that opened in it.'),
  effects: z.object({ confirmed: z.int(), unauthorized: z.int() }),
  reviews: z.object({
    count: z.int(),
    timed: z.int().describe('Those that came within ten minutes of the same person’s last.'),
    minutes: z
      .number()
      .nullable()
      .describe('Their gaps, and the median gap for each of the others. Null if none was timed.'),
  }),
  costs: z.array(
    z.object({
      currency: z.string(),
      total: z.string(),
      cases: z.int().describe('Those with a cost that was reported in the period.'),
      accepted: z
        .int()
        .describe('Those of them on which nothing is open, rejected or unconfirmed.'),
      perAcceptedCase: z.string().nullable().describe('`total` over `accepted`, to four places.'),
    }),
  ),
});
export type Scorecard = z.output<typeof scorecard>;
