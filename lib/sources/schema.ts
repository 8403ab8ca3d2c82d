import { z } from 'zod';
import { callerKey, instant, text } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { pageLimit, pageOf, pageQuery } from '@/lib/core/paging';
import { policyObject } from './policy-object';

/** Policy is small, and is read whole unless a smaller page is asked for. */
export const policyQuery = pageQuery.extend({
  limit: pageLimit.unwrap().default(limits.pageSize),
});

export const sourceKinds = ['gate', 'pointer', 'identity'] as const;
export const missingRules = ['fail_closed', 'surface_to_owner', 'fail_open'] as const;
export type WhenMissing = (typeof missingRules)[number];

const sourceKind = z.enum(sourceKinds);
export const whenMissing = z.enum(missingRules);
const sourceStatus = z.enum(['stable', 'draft']);

export const MAX_TIMEOUT_SECONDS = 30;

export const sourcePolicy = policyObject({
  domain: callerKey,
  description: z.string().trim().max(2000).default('').describe('What it answers.'),
  kind: sourceKind.default('gate').describe('When an agent should consult it.'),
  shape: jsonObject.nullable().default(null).describe("A JSON Schema for a record's content."),
  maxAgeSeconds: z.int32().min(1).default(3600),
  whenMissing: whenMissing.default('fail_closed'),
  status: sourceStatus.default('stable').describe('No action can require a draft.'),
  url: text(2000)
    .nullable()
    .default(null)
    .describe('Where the server fetches a record, with `{case}` and `{scope}` filled in.'),
  timeoutSeconds: z.int().min(1).max(MAX_TIMEOUT_SECONDS).default(3).describe('For one fetch.'),
  credential: text(8000)
    .regex(/^[ -~]+$/, 'A header holds only printable ASCII.')
    .nullish()
    .describe(
      'The Authorization header of a fetch; one word is sent as a bearer token. It is never ' +
        'shown again. Leave it out to keep it, or send null to remove it.',
    ),
});
export type SourcePolicy = z.output<typeof sourcePolicy>;

/** The most pressing first. */
export const sourceConditions = ['failing', 'stale', 'soon_stale', 'fresh', 'unused'] as const;
export type SourceCondition = (typeof sourceConditions)[number];

export const source = z
  .object({
    key: z.string(),
    domain: z.string(),
    description: z.string(),
    kind: sourceKind,
    shape: jsonObject.nullable(),
    maxAgeSeconds: z.int(),
    whenMissing,
    status: sourceStatus,
    url: z.string().nullable().describe('Null for a source that pushes.'),
    timeoutSeconds: z.int(),
    hasCredential: z.boolean(),
    requiredBy: z.array(z.string()).describe('The actions that rely on it.'),
    lastVerifiedAt: instant.nullable().describe('Of its latest record, on any case.'),
    lastFailure: z.object({ detail: z.string(), at: instant }).nullable(),
    condition: z.enum(sourceConditions).describe('"failing": its latest fetch failed.'),
    stale: z.int().describe('Its stale records on unfinished cases.'),
    soonStale: z.int().describe('Those in the last fifth of their age limit.'),
  })
  .meta({ id: 'Source' });
export type Source = z.output<typeof source>;
export type SourceView = z.input<typeof source>;

export const sourceList = pageOf(source).extend({
  gates: z.array(source),
  pointers: z.array(source),
  identity: z.array(source),
});

export const ailingSources = z.object({
  ailing: z.int().describe('Sources that are failing, stale or soon stale.'),
  mine: z.int(),
});
