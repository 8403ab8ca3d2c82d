import { z } from 'zod';
import { callerKey, instant, keyOrInteger, remark } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { whenMissing } from './schema';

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

export const writeQuery = z.object({
  strict: z
    .stringbool()
    .default(false)
    .describe('Refuse, and keep nothing, where there would be a warning.'),
});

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
    voidedAt: instant.nullable(),
    voidReason: z.string().nullable(),
    attachments: z
      .array(z.object({ name: z.string(), digest: z.string(), size: z.int() }))
      .describe('The uploaded files that `content.attachments` names.'),
  })
  .meta({ id: 'Record' });
export type SourceRecord = z.output<typeof sourceRecord>;
export type RecordView = z.input<typeof sourceRecord>;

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
  usable: z
    .boolean()
    .describe('False if it is missing, unreachable, stale, out of shape or disputed.'),
  receipt: z.string().nullable().describe('The id of a valid receipt for this version.'),
  owner: z.string().nullable(),
  advice: z.string().describe('What the record means, and what to do next.'),
});

export const recordBasis = z.object({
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
    .describe('The latest version with a receipt in force. It may be the current one.'),
  contract: z
    .object({ domain: z.string(), maxAgeSeconds: z.int(), whenMissing, fetched: z.boolean() })
    .nullable(),
  refusal: z.string().nullable().describe('Why the caller cannot sign the record.'),
});
export type RecordBasis = z.output<typeof recordBasis>;
