import { z } from 'zod';
import { callerKey, keyOrInteger, instant } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { hold } from '@/lib/holds/schema';
import { notEnforced, policyObject } from '@/lib/sources/policy-object';
import { sourceRecord } from '@/lib/sources/schema';

const requirement = policyObject({
  source: callerKey,
  scopesFrom: callerKey
    .nullable()
    .default(null)
    .describe('A source whose record lists the required scopes in `content.scopes`.'),
  receipt: z.boolean().default(false).describe('Whether an owner must sign each record.'),
});

export const actionPolicy = policyObject({
  irreversible: z.boolean().default(true),
  domain: callerKey
    .nullable()
    .default(null)
    .describe('Whose owners answer for its readbacks. Without it, the admins do.'),
  oncePerCase: z.boolean().default(false),
  readbackSeconds: z.int32().min(1).default(300),
  requires: z.array(requirement).max(100).default([]),
  approval: notEnforced(
    'This server does not enforce approvals. Leave "approval" out, and require a receipt.',
  ),
  limit: notEnforced('This server does not enforce limits. Leave "limit" out.'),
});
export type ActionPolicy = Omit<z.output<typeof actionPolicy>, 'approval' | 'limit'>;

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
  })
  .meta({ id: 'Action' });
export type Action = z.output<typeof action>;

export const checkRequest = z.object({
  case: keyOrInteger,
  action: callerKey,
  params: jsonObject.default({}),
  operationId: callerKey.nullish(),
});
export type GateRequest = z.output<typeof checkRequest>;

export const authorizeRequest = checkRequest.extend({
  operationId: callerKey.describe('Names this one execution, across all cases and actions.'),
});

const result = z.enum(['allow', 'deny', 'unknown']);
export type GateResult = z.output<typeof result>;

const reason = z
  .object({
    code: z.string(),
    detail: z.string(),
    source: z.string().optional(),
    scope: z.string().optional(),
    owner: z.string().optional().describe('The email address of the person who can lift it.'),
    hold: z.string().optional().describe('The id of its hold.'),
    conflict: z.string().optional().describe('The id of the conflict that waits for a ruling.'),
  })
  .meta({ id: 'Reason' });
export type Reason = z.output<typeof reason>;

export const gateAnswer = z.object({
  id: z.string(),
  decision: result.describe('Anything but "allow" blocks, as do an error and a timeout.'),
  reasons: z.array(reason),
  warnings: z.array(reason),
});

export const outcomes = ['confirmed', 'no_effect', 'mismatch'] as const;
export type Outcome = (typeof outcomes)[number];

export const readback = z.object({
  outcome: z.enum(outcomes),
  evidence: jsonObject.default({}).describe('What the target shows.'),
  case: keyOrInteger.optional().describe('With `action`, for an effect that was never authorised.'),
  action: callerKey.optional(),
});
export type Readback = z.output<typeof readback>;

const operationStatus = z.enum(['authorized', ...outcomes, 'unauthorized']);
export type OperationStatus = z.output<typeof operationStatus>;

export const gateOperation = z
  .object({
    operationId: z.string(),
    case: z.string(),
    action: z.string(),
    status: operationStatus.describe('Only "confirmed" is complete.'),
    overdue: z.boolean().describe('Authorised, and past the time for its readback.'),
    executor: z.string(),
    params: jsonObject.nullable(),
    receipts: z.array(z.string()).describe('The receipts that its authorisation relied on.'),
    authorizedAt: instant.nullable(),
    readbackDueAt: instant.nullable(),
    readBackAt: instant.nullable(),
    evidence: jsonObject.nullable(),
    holds: z.array(z.string()).describe('The ids of its open holds.'),
  })
  .meta({ id: 'Operation' });
export type GateOperation = z.output<typeof gateOperation>;

const actionStanding = z.object({
  action: z.string(),
  irreversible: z.boolean().nullable().describe('Null for an action without a policy.'),
  decision: result.describe('What the gate would answer now.'),
  findings: z.array(
    z.object({
      result,
      code: z.string(),
      detail: z.string(),
      source: z.string().nullable(),
      scope: z.string().nullable(),
    }),
  ),
  lastRequest: z
    .object({ operationId: z.string().nullable(), params: jsonObject.nullable(), at: instant })
    .nullable(),
  operation: gateOperation.nullable(),
});
export type ActionStanding = z.output<typeof actionStanding>;

export const holdInDetail = hold.extend({
  gate: z.array(actionStanding).describe('Each action that it can block, as things stand now.'),
  record: sourceRecord.nullable().describe('The current version, for those who may read sources.'),
  lastSigned: z
    .object({
      record: sourceRecord,
      receipt: z.object({
        id: z.string(),
        signer: z.string(),
        signedAt: instant,
        statement: z.string().nullable(),
      }),
    })
    .nullable()
    .describe('The latest version with a receipt that is not revoked. It may be the current one.'),
  refusal: z
    .string()
    .nullable()
    .describe('Why the caller cannot sign its record, or close a hold that has none.'),
});
export type HoldInDetail = z.output<typeof holdInDetail>;
