import { z } from 'zod';
import { compareDecimals, currency, decimal, sizeOf } from '@/lib/core/money';
import type { Trigger } from '@/lib/core/triggers';
import type { Amount } from './inputs';
import { readArgument } from './read-argument';

export interface Situation {
  customerAskedForPerson?: boolean;
  /** Whether policy covers the request, says nothing of it, or would have to be set aside. */
  policy?: 'covers' | 'silent' | 'exception';
  /** What the agent is about to grant. Its sign does not count. */
  amount?: Amount;
  currency?: string;
  /** How many retries have failed, after the first try. */
  failedRetries?: number;
  /** There is nothing left to try. */
  stuck?: boolean;
}

export interface EscalationRules {
  /** The most that the agent may grant by itself. The default is "500.00". */
  limit?: Amount;
  /** The limit's. An amount in another escalates. */
  currency?: string;
  /** The default is 2. */
  maxRetries?: number;
}

export type Verdict = { escalate: false } | { escalate: true; trigger: Trigger; reason: string };

const situations = z.strictObject(
  {
    customerAskedForPerson: z.boolean().nullish(),
    policy: z.enum(['covers', 'silent', 'exception']).nullish(),
    amount: decimal.nullish(),
    currency: currency.nullish(),
    failedRetries: z.int().min(0).nullish(),
    stuck: z.boolean().nullish(),
  },
  'It takes customerAskedForPerson, policy, amount, currency, failedRetries and stuck. Sentiment and confidence are not triggers.',
);

const settings = z.strictObject({
  limit: decimal.default('500.00'),
  currency: currency.optional(),
  maxRetries: z.int().min(0).default(2),
});

/** The four triggers, in this order. A request for a person wins before anything else is even read. */
export function shouldEscalate(situation: Situation, rules: EscalationRules = {}): Verdict {
  if (situation.customerAskedForPerson === true)
    return because('customer_request', 'The customer asked for a person.');

  const { policy, amount, currency, failedRetries, stuck } = readArgument(situations, situation);
  const { limit, currency: ofLimit, maxRetries } = readArgument(settings, rules);
  if (policy === 'silent') return because('policy_gap', 'Policy does not cover the request.');
  if (policy === 'exception')
    return because('policy_exception', 'The request takes an exception to policy.');
  if (amount && currency && ofLimit && currency !== ofLimit) {
    return because(
      'policy_exception',
      `The amount is in ${currency}, and the limit in ${ofLimit}.`,
    );
  }
  if (amount && compareDecimals(sizeOf(amount), limit) > 0) {
    return because('policy_exception', `${amount} is over the limit of ${limit}.`);
  }
  if (stuck) return because('no_progress', 'There is nothing left to try.');
  if (failedRetries && failedRetries >= maxRetries)
    return because('no_progress', 'The retries are used up.');
  return { escalate: false };
}

function because(trigger: Trigger, reason: string): Verdict {
  return { escalate: true, trigger, reason };
}
