import { z } from 'zod';
import { currency, decimal, money } from '@/lib/core/money';

const limit = z.strictObject({
  amount: decimal.refine((amount) => !amount.startsWith('-'), 'Give an amount of zero or more.'),
  currency,
});

const limitsByCurrency = z
  .array(limit)
  .max(50)
  .superRefine((limits, check) => {
    for (const [index, { currency }] of limits.entries()) {
      if (limits.findIndex((other) => other.currency === currency) === index) continue;
      const message = `${currency} is listed twice. Give one amount for each currency.`;
      check.addIssue({ code: 'custom', path: [index, 'currency'], message });
    }
  });

export const capsChange = z.object({
  caps: limitsByCurrency.describe(
    'The most that they may approve in one proposal. They may approve nothing in a currency ' +
      'that is left out. An empty list lifts every cap.',
  ),
});
export type CapsChange = z.output<typeof capsChange>;

export const secondApproverChange = z.object({
  above: limitsByCurrency.describe(
    'A larger amount takes two supervisors, as does any amount in a currency that is left out. ' +
      'With an empty list, one is always enough.',
  ),
});
export type SecondApproverChange = z.output<typeof secondApproverChange>;

const approver = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  caps: z.array(money).describe('Empty for someone without a cap.'),
});
export type Approver = z.output<typeof approver>;

export const approvalRules = z
  .object({
    secondApproverAbove: z.array(money),
    supervisors: z.array(approver),
  })
  .meta({ id: 'ApprovalRules' });
export type ApprovalRules = z.output<typeof approvalRules>;
