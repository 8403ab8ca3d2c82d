import { z } from 'zod';
import { author } from '@/lib/cases/schema';
import { callerKey, instant, seenVersion, text, waitSeconds } from '@/lib/core/fields';
import { pageQuery } from '@/lib/core/paging';
import { claim } from './claim-schema';
import { evidenceLimits } from './limits';

const status = z.enum(['open', 'ruled']);

const flag = z.object({
  reason: z.string(),
  author,
  claims: z
    .array(z.string())
    .describe('The ids that were flagged. Claims that say the same join them.'),
});
export type Flag = z.output<typeof flag>;

const withdrawal = z.object({ by: z.string(), reason: z.string(), at: z.iso.datetime() });
export type Withdrawal = z.output<typeof withdrawal>;

const ruling = z
  .object({
    id: z.string(),
    standing: z.array(z.string()).describe('The ids of the claims that stand.'),
    bothStand: z.boolean().describe('Every claim that it ruled on stands.'),
    reason: z.string(),
    by: z.string(),
    domains: z.array(z.string()).describe('Those that the person ruled for.'),
    version: z.int().describe('The version that was ruled on.'),
    ruledAt: instant,
    withdrawal: withdrawal.nullable(),
  })
  .meta({ id: 'Ruling' });
export type Ruling = z.output<typeof ruling>;

const judge = z.object({
  domain: z.string().nullable().describe('Null where the claims name no declared domain.'),
  owner: z.string().nullable().describe('An email address. Null means the supervisors.'),
  ownerName: z.string().nullable(),
});
export type Judge = z.output<typeof judge>;

export const conflict = z
  .object({
    id: z.string(),
    case: z.string(),
    topic: z.string(),
    status,
    version: z.int(),
    claims: z.array(claim).describe('Best grade first.'),
    suggested: z.string().nullable().describe("The best-graded claim's id. Null on a tie."),
    flag: flag.nullable().describe('Who flagged it and why. Null if the server found it.'),
    domains: z.array(z.string()).describe('Those that claims on its topic name.'),
    waitsFor: z.array(judge).describe('Who has yet to rule.'),
    mine: z.boolean().describe('Whether the caller is among those.'),
    blocks: z.array(z.string()).describe('The actions that the gate has refused because of it.'),
    reopened: z
      .boolean()
      .describe('Open again: evidence disagrees with its ruling, or that was withdrawn.'),
    ruling: ruling.nullable().describe('The one that settles it. Null while it is open.'),
    rulings: z.array(ruling).describe('All of them, newest first.'),
    url: z.string(),
    openedAt: instant,
  })
  .meta({ id: 'Conflict' });
export type Conflict = z.output<typeof conflict>;
export type ConflictView = z.input<typeof conflict>;

export const conflictInDetail = conflict.extend({
  related: z.array(claim).describe('The other claims on its topic: other periods and units.'),
  neighbours: z.array(conflict).describe('The other conflicts on its topic.'),
  refusal: z.string().nullable().describe('Why the caller cannot rule on it.'),
  mayReopen: z.boolean().describe('Whether the caller can withdraw its ruling.'),
});
export type ConflictInDetail = z.output<typeof conflictInDetail>;

export const evidence = z.object({ claims: z.array(claim), conflicts: z.array(conflict) });
export type Evidence = z.output<typeof evidence>;
export type EvidenceView = z.input<typeof evidence>;

export const claimsAdded = z.object({
  added: z.int().describe('How many were new. A resend is not.'),
  claims: z.array(claim).describe('Those that were sent, as merged.'),
  conflicts: z.array(conflict).describe('Those that they are in.'),
  warnings: z.array(z.string()).describe('Excerpts not found, and units not compared.'),
});

export const newFlag = z.object({
  claims: z
    .array(z.string())
    .max(evidenceLimits.claimsPerFlag)
    .refine((ids) => new Set(ids).size >= 2, 'Give the ids of at least two claims.'),
  reason: text(5000).describe('How they disagree.'),
});
export type NewFlag = z.output<typeof newFlag>;

export const flagged = conflict.extend({ created: z.boolean() });

export const newRuling = z.object({
  stands: z
    .union(
      [z.literal('both'), z.array(z.string()).min(1).max(evidenceLimits.sourcesPerCase)],
      'Give "both", or a list of the ids of the claims that stand.',
    )
    .describe('"both" lets every claim stand. A claim that agrees with a listed one stands too.'),
  reason: text(5000),
  version: seenVersion,
});
export type NewRuling = z.output<typeof newRuling>;

export const reopening = z.object({ reason: text(5000), version: seenVersion });
export type Reopening = z.output<typeof reopening>;

export const conflictQuery = pageQuery.extend({
  status: status.optional(),
  case: callerKey.optional(),
  owner: z.literal('me').optional().describe('Open, and waiting for the person who asks.'),
});
export type ConflictQuery = z.output<typeof conflictQuery>;

export const conflictWait = z.object({ wait: waitSeconds });

export const conflictCounts = z.object({
  open: z.int(),
  mine: z.int(),
  oldestOpenedAt: instant.nullable(),
  any: z.boolean().describe('Whether one has ever opened.'),
});
