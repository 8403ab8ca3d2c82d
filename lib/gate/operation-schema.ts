import { z } from 'zod';
import { callerKey, instant, keyOrInteger } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { pageQuery } from '@/lib/core/paging';
import { gateResult, verdict } from './schema';

export const outcomes = ['confirmed', 'no_effect', 'mismatch'] as const;
export type Outcome = (typeof outcomes)[number];

export const readback = z.object({
  outcome: z.enum(outcomes),
  evidence: jsonObject.default({}).describe('What the target shows.'),
  case: keyOrInteger.optional().describe('With `action`, for an effect that was never authorised.'),
  action: callerKey.optional(),
  attempt: callerKey
    .optional()
    .describe(
      'Makes it apply only to the authorize that had this `attempt`, and so never free what another worker is running.',
    ),
});
export type Readback = z.output<typeof readback>;

export const operationStatus = z.enum(['authorized', ...outcomes, 'unauthorized']);
export type OperationStatus = z.output<typeof operationStatus>;

export const gateApproval = z
  .object({
    proposalId: z.string(),
    escalationId: z.string(),
    case: z.string(),
    action: z.string(),
    operationId: z.string(),
    params: jsonObject,
    by: z.string(),
    approvedAt: instant,
    expiresAt: instant,
  })
  .meta({ id: 'GateApproval' });
export type GateApproval = z.output<typeof gateApproval>;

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
    approval: gateApproval
      .pick({ proposalId: true, escalationId: true, by: true, approvedAt: true })
      .nullable(),
    decisionId: z.string().nullable().describe('The decision that allowed it.'),
    authorizedAt: instant.nullable(),
    readbackDueAt: instant.nullable(),
    readBackAt: instant.nullable(),
    evidence: jsonObject.nullable(),
    holds: z.array(z.string()).describe('The ids of its open holds.'),
    changes: z
      .array(z.object({ detail: z.string(), at: instant }))
      .describe('What changed between its authorisation and its readback.'),
  })
  .meta({ id: 'Operation' });
export type GateOperation = z.output<typeof gateOperation>;

export const gateQuery = pageQuery.extend({
  case: callerKey.optional(),
  action: callerKey.optional(),
  operationId: callerKey.optional(),
});
export type GateQuery = z.output<typeof gateQuery>;

export const operationQuery = gateQuery.extend({
  status: operationStatus.optional(),
  held: z.stringbool().optional().describe('Whether it has an open hold.'),
});
export type OperationQuery = z.output<typeof operationQuery>;

export const decisionQuery = gateQuery.extend({ decision: gateResult.optional() });
export type DecisionQuery = z.output<typeof decisionQuery>;

export const gateDecision = z
  .object({
    id: z.string(),
    call: z.enum(['check', 'authorize']),
    case: z.string(),
    action: z.string(),
    operationId: z.string().nullable(),
    decision: gateResult,
    decidedAt: instant,
  })
  .meta({ id: 'Decision' });
export type GateDecision = z.output<typeof gateDecision>;

export const decisionInDetail = gateDecision.extend({
  askedBy: z.string().nullable(),
  findings: verdict.shape.findings.nullable().describe('Null once erased.'),
  inputs: jsonObject.nullable().describe('All that it rested on. Null once erased.'),
  inputsDigest: z.string(),
});
export type DecisionInDetail = z.output<typeof decisionInDetail>;

export const replay = z.object({
  outcome: z
    .enum(['same', 'different', 'altered', 'erased'])
    .describe('"altered": the saved inputs no longer match the digest in the log.'),
  replayed: verdict.nullable(),
});
export type Replay = z.output<typeof replay>;
