import { z } from 'zod';
import { callerKey, email, instant, keyOrInteger, remark, text } from '@/lib/core/fields';
import { mark } from '@/lib/core/mark';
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
    actions: z
      .array(z.string())
      .describe(
        'The actions that it can block. A manual hold blocks all, and lists those asked about.',
      ),
    refused: z.array(z.string()).describe('The actions that the gate has refused because of it.'),
    domain: z.string().nullable().describe('Null for a hold that belongs to the admins.'),
    owner: z.string().nullable().describe('An email address.'),
    ownerName: z.string().nullable(),
    mine: z.boolean().describe('Whether the caller is among those who answer for it.'),
    url: z.string(),
    openedAt: instant,
    openedBy: z.string().nullable().describe('Of a manual hold.'),
    dueAt: instant.nullable(),
    overdue: z.boolean().describe('Open and unanswered past `dueAt`.'),
    climbedAt: instant.nullable().describe('When it last climbed to a deputy.'),
    declined: z
      .object({ reason: z.string(), by: z.string(), at: instant })
      .nullable()
      .describe('An owner has refused to lift it. A change of its record asks them again.'),
    closedAt: instant.nullable(),
    closedBy: z.string().nullable(),
    closeReason: z.string().nullable(),
    markedFalse: mark
      .nullable()
      .describe('Its owner says that nothing was wrong. It lifts nothing.'),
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

export const newHold = z.object({
  case: keyOrInteger,
  domain: callerKey.describe('Only its owners and deputies can close the hold.'),
  reason: text(5000),
});
export type NewHold = z.output<typeof newHold>;

export const declining = z.object({
  reason: text(5000).describe('The agent receives it.'),
  version: z
    .int()
    .optional()
    .describe("The record's version that was seen. If it has changed, 409."),
});
export type Declining = z.output<typeof declining>;

export const passing = z.object({
  to: email.describe('An owner or a current deputy of its domain.'),
  note: remark(2000),
});
export type Passing = z.output<typeof passing>;

export const holdCounts = z.object({
  open: z.int(),
  mine: z.int(),
  oldestOpenedAt: instant.nullable(),
  any: z.boolean().describe('Whether one has ever opened.'),
});
