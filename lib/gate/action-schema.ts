import { z } from 'zod';
import { callerKey, text } from '@/lib/core/fields';
import { currency, decimal } from '@/lib/core/money';
import { policyObject } from '@/lib/sources/policy-object';

const requirement = policyObject({
  source: callerKey,
  scopesFrom: callerKey
    .nullable()
    .default(null)
    .describe('A source whose record lists the required scopes in `content.scopes`.'),
  receipt: z.boolean().default(false).describe('Whether an owner must sign each record.'),
});

const limit = policyObject({
  amount: decimal.regex(/^\d/, 'A limit cannot be negative.'),
  currency,
  per: callerKey.describe('The parameter, such as orderId, whose every value has its own total.'),
});
export type Limit = z.output<typeof limit>;

export const actionPolicy = policyObject({
  irreversible: z.boolean().default(true),
  domain: callerKey
    .nullable()
    .default(null)
    .describe('Whose owners answer for its readbacks. Without it, the admins do.'),
  oncePerCase: z.boolean().default(false),
  readbackSeconds: z.int32().min(1).default(300),
  requires: z.array(requirement).max(100).default([]),
  approval: z
    .literal('always', 'Send "always", or leave it out.')
    .nullable()
    .default(null)
    .describe('A supervisor must approve each operation.'),
  limit: limit
    .nullable()
    .default(null)
    .describe('An operation that would take its running total past this needs an approval.'),
});
export type ActionPolicy = z.output<typeof actionPolicy>;

export const pause = z.object({ reason: z.string(), at: z.iso.datetime() });
export type Pause = z.output<typeof pause>;

export const pausing = z.object({ reason: text(2000) });

export const gateSwitch = z.object({ pause: pause.nullable().describe('Of every action.') });

export const action = z
  .object({
    key: z.string(),
    irreversible: z.boolean(),
    domain: z.string().nullable(),
    oncePerCase: z.boolean(),
    readbackSeconds: z.int(),
    requires: z.array(
      z.object({ source: z.string(), scopesFrom: z.string().nullable(), receipt: z.boolean() }),
    ),
    approval: z.literal('always').nullable(),
    limit: z.object({ amount: z.string(), currency: z.string(), per: z.string() }).nullable(),
    pause: pause.nullable().describe('Its kill switch.'),
  })
  .meta({ id: 'Action' });
export type Action = z.output<typeof action>;
