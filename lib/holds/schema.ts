import { z } from 'zod';
import { callerKey, instant, text } from '@/lib/core/fields';
import { pageQuery } from '@/lib/core/paging';
import { holdCodes } from './words';

const status = z.enum(['open', 'closed']);

export const holdCode = z.enum(holdCodes);

export const hold = z
  .object({
    id: z.string(),
    case: z.string(),
    status,
    kind: z.enum(['record', 'operation', 'policy', 'conflict', 'manual']),
    code: holdCode,
    decision: z.enum(['deny', 'unknown']).describe('What the gate answers because of it.'),
    title: z.string(),
    detail: z.string(),
    source: z.string().nullable(),
    scope: z.string().nullable(),
    operationId: z.string().nullable(),
    conflictId: z.string().nullable(),
    actions: z.array(z.string()).describe('The actions that it can block.'),
    domain: z.string().nullable().describe('Null for a hold that belongs to the admins.'),
    owner: z.string().nullable().describe('An email address.'),
    ownerName: z.string().nullable(),
    mine: z.boolean().describe('Whether the caller is among those who answer for it.'),
    url: z.string(),
    openedAt: instant,
    closedAt: instant.nullable(),
    closedBy: z.string().nullable(),
    closeReason: z.string().nullable(),
  })
  .meta({ id: 'Hold' });
export type Hold = z.output<typeof hold>;
export type HoldView = z.input<typeof hold>;

export const holdQuery = pageQuery.extend({
  status: status.optional(),
  case: callerKey.optional(),
  owner: z.literal('me').optional(),
});
export type HoldQuery = z.output<typeof holdQuery>;

export const closing = z.object({ reason: text(5000) });

export const holdCounts = z.object({
  open: z.int(),
  mine: z.int(),
  oldestOpenedAt: instant.nullable(),
  any: z.boolean().describe('Whether one has ever opened.'),
});
