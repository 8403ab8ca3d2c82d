import { z } from 'zod';
import { extra } from '@/lib/cases/schema';
import { callerKey, instant, personRef, remark, seenVersion } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';

export const newProposal = z.looseObject({
  action: callerKey,
  operationId: callerKey.nullish(),
  params: jsonObject.default({}),
});
export type NewProposal = z.output<typeof newProposal>;

export const proposal = z
  .object({
    id: z.string(),
    escalationId: z.string(),
    action: z.string(),
    operationId: z.string().nullable(),
    status: z.enum(['pending', 'approved', 'rejected', 'withdrawn', 'expired']),
    version: z.int(),
    params: jsonObject.describe('Once approved, exactly what the agent may do.'),
    proposedParams: jsonObject,
    edited: z.boolean(),
    extra,
    reason: z.string().nullable(),
    decidedBy: personRef.nullable(),
    createdAt: instant,
    decidedAt: instant.nullable(),
  })
  .meta({ id: 'Proposal' });
export type Proposal = z.output<typeof proposal>;

export const decision = z.object({
  decision: z.enum(['approve', 'edit', 'reject']),
  params: jsonObject.nullish().describe('For an edit: all the parameters, as they should stand.'),
  reason: remark(100_000),
  version: seenVersion,
});
export type Decision = z.output<typeof decision>;
