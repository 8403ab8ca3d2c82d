import { z } from 'zod';
import { callerKey, keyOrInteger, waitSeconds } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { actionPolicy } from './action-schema';

export const checkRequest = z.object({
  case: keyOrInteger,
  action: callerKey,
  params: jsonObject.default({}),
  operationId: callerKey.nullish(),
});
export type GateRequest = z.output<typeof checkRequest>;

export const authorizeRequest = checkRequest.extend({
  operationId: callerKey.describe('Names this one execution, across all cases and actions.'),
  attempt: callerKey
    .optional()
    .describe('Unique to this call. If its answer is lost, give it to the readback.'),
});

export const waitQuery = z.object({ wait: waitSeconds });

export const dryRunRequest = checkRequest.extend({
  policy: actionPolicy.optional().describe("To try in place of the action's saved policy."),
});
export type DryRunRequest = z.output<typeof dryRunRequest>;

export const gateResult = z.enum(['allow', 'deny', 'unknown']);
export type GateResult = z.output<typeof gateResult>;

const reason = z
  .object({
    code: z.string(),
    detail: z.string(),
    source: z.string().optional(),
    scope: z.string().optional(),
    owner: z.string().optional().describe('The email address of the person who can lift it.'),
    hold: z.string().optional().describe('The id of its hold.'),
    conflict: z.string().optional().describe('The id of the conflict that waits for a ruling.'),
    proposal: z.string().optional().describe('The id of the proposal that asks for its approval.'),
    declined: z.string().optional().describe('Why its owner has refused to lift it.'),
  })
  .meta({ id: 'Reason' });
export type Reason = z.output<typeof reason>;

export const gateAnswer = z.object({
  id: z.string(),
  decision: gateResult.describe('Anything but "allow" blocks, as do an error and a timeout.'),
  reasons: z.array(reason),
  warnings: z.array(reason),
});

export const finding = z
  .object({
    result: gateResult,
    code: z.string(),
    detail: z.string(),
    source: z.string().nullable(),
    scope: z.string().nullable(),
    conflict: z.string().optional().describe('The id of the conflict that is open.'),
  })
  .meta({ id: 'Finding' });
export type Finding = z.output<typeof finding>;

export const verdict = z.object({
  decision: gateResult,
  findings: z.array(finding).describe('Each objection, then each required source and scope.'),
});
export type GateVerdict = z.output<typeof verdict>;

export const dryRunResult = verdict.extend({ isKnownCase: z.boolean() });
