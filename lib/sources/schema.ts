import { z } from 'zod';
import { callerKey, keyOrInteger, email, instant, remark } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { limits } from '@/lib/core/limits';
import { pageLimit, pageOf, pageQuery } from '@/lib/core/paging';
import { notEnforced, policyObject } from './policy-object';

/** Policy is small, and is read whole unless a smaller page is asked for. */
export const policyQuery = pageQuery.extend({
  limit: pageLimit.unwrap().default(limits.pageSize),
});

export const domainPolicy = policyObject({
  owners: z.array(email).min(1, 'Name at least one owner, by email.').max(50),
  deputies: z.array(email).max(50).default([]),
});
export type DomainPolicy = z.output<typeof domainPolicy>;

const member = z.object({
  email: z.string(),
  name: z.string().nullable().describe('Null while nobody on the desk has this address.'),
  role: z.enum(['owner', 'deputy']),
  obstacle: z.string().nullable().describe('Why they cannot sign. Null if they can.'),
});
export type Member = z.output<typeof member>;

export const domain = z
  .object({
    key: z.string(),
    owners: z.array(z.string()),
    deputies: z.array(z.string()),
    members: z.array(member),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'Domain' });
export type Domain = z.output<typeof domain>;

export const sourceKinds = ['gate', 'pointer', 'identity'] as const;
export const missingRules = ['fail_closed', 'surface_to_owner', 'fail_open'] as const;
export type WhenMissing = (typeof missingRules)[number];

const sourceKind = z.enum(sourceKinds);
const whenMissing = z.enum(missingRules);
const sourceStatus = z.enum(['stable', 'draft']);

export const sourcePolicy = policyObject({
  domain: callerKey,
  description: z.string().trim().max(2000).default('').describe('What it answers.'),
  kind: sourceKind.default('gate').describe('When an agent should consult it.'),
  shape: jsonObject.nullable().default(null).describe("A JSON Schema for a record's content."),
  maxAgeSeconds: z.int32().min(1).default(3600),
  whenMissing: whenMissing.default('fail_closed'),
  status: sourceStatus.default('stable').describe('No action can require a draft.'),
  url: notEnforced('This server does not fetch sources. Leave "url" out, and push the records.'),
});
export type SourcePolicy = z.output<typeof sourcePolicy>;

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
    requiredBy: z.array(z.string()).describe('The actions that rely on it.'),
    lastVerifiedAt: instant.nullable().describe('Of its latest record, on any case.'),
  })
  .meta({ id: 'Source' });
export type Source = z.output<typeof source>;

export const sourceList = pageOf(source).extend({
  gates: z.array(source),
  pointers: z.array(source),
  identity: z.array(source),
});

export const recordState = z.enum(['clear', 'blocked']);
export type RecordState = z.output<typeof recordState>;

/** How "the whole case" is stored. Callers leave the scope out, and get null. */
export const WHOLE_CASE = '';

export const scopeInput = z
  .union([z.literal(WHOLE_CASE), callerKey], 'Name the scope in 1 to 200 characters of text.')
  .nullish()
  .transform((scope) => scope ?? WHOLE_CASE)
  .describe('A part of the case, such as a cohort. Without it, the whole case.');

export const recordVersion = z.int("Give the source's own version, as a whole number.").min(0);

export const newRecord = z.looseObject({
  case: keyOrInteger,
  scope: scopeInput,
  version: recordVersion,
  state: recordState,
  summary: remark(2000),
  content: jsonObject.default({}),
});
export type NewRecord = z.output<typeof newRecord>;

export const sourceRecord = z
  .object({
    id: z.string(),
    source: z.string(),
    case: z.string(),
    scope: z.string().nullable(),
    version: z.int(),
    state: recordState,
    summary: z.string().nullable(),
    content: jsonObject,
    digest: z.string(),
    uri: z.string(),
    author: z.object({ kind: z.enum(['person', 'key', 'system']), name: z.string() }),
    createdAt: instant,
    verifiedAt: instant,
  })
  .meta({ id: 'Record' });
export type SourceRecord = z.output<typeof sourceRecord>;

export const writtenRecord = sourceRecord.omit({ content: true }).extend({
  current: z.boolean().describe('False if a later version had already arrived.'),
  warnings: z.array(z.string()),
});

export const recordQuery = z.object({ scope: scopeInput });

export const recordReading = z.object({
  record: sourceRecord.nullable(),
  freshness: z.enum(['fresh', 'stale', 'missing']),
  ageSeconds: z.int().nullable(),
  maxAgeSeconds: z.int(),
  whenMissing,
  usable: z.boolean().describe('False if it is missing, stale, out of shape or disputed.'),
  receipt: z.string().nullable().describe('The id of a valid receipt for this version.'),
  owner: z.string().nullable(),
  advice: z.string().describe('What the record means, and what to do next.'),
});
