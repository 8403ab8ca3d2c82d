import { z } from 'zod';
import { callerKey, instant, keyOrInteger, text } from '@/lib/core/fields';
import { pageQuery } from '@/lib/core/paging';
import { recordBasis, recordState, scopeInput, sourceRecord } from '@/lib/sources/record-schema';

export const recordsQuery = pageQuery.extend({
  source: callerKey.optional(),
  case: callerKey.optional(),
  needs: z
    .enum(['signature', 'verification'])
    .optional()
    .describe('Only unfinished cases: records that are unsigned, or stale or soon stale.'),
  owner: z
    .literal('me')
    .optional()
    .describe("In the caller's domains, and theirs to sign if asked."),
});
export type RecordsQuery = z.output<typeof recordsQuery>;

export const listedRecord = sourceRecord.omit({ content: true }).extend({
  domain: z.string(),
  staleAt: instant,
  receipt: z.string().nullable().describe('The id of a receipt in force.'),
  hold: z.string().nullable().describe('The id of its open hold.'),
});
export type ListedRecord = z.output<typeof listedRecord>;

export const recordInDetail = recordBasis.extend({
  asked: sourceRecord.describe('The version with this id. `record` is the current one.'),
  hold: z.string().nullable().describe('The id of its open hold.'),
  disputed: z.boolean().describe('The current version arrived with two contents.'),
  shapeError: z.string().nullable(),
  needsReceipt: z.boolean().describe('An action asks for a receipt from this source.'),
  ownerRefusal: z.string().nullable().describe('Why the caller cannot write, verify or void it.'),
  versions: z
    .array(
      sourceRecord.omit({ content: true }).extend({
        receipts: z.array(
          z.object({
            id: z.string(),
            signer: z.string(),
            signedAt: instant,
            revokedAt: instant.nullable(),
          }),
        ),
      }),
    )
    .describe('The latest 50, highest first.'),
});
export type RecordInDetail = z.output<typeof recordInDetail>;

export const verification = z.object({ note: text(2000).describe('How it was checked.') });

export const voiding = z.object({ reason: text(5000) });

export const uploadedFile = z.object({ digest: z.string(), size: z.int() });

export const newAttestation = z.object({
  source: callerKey,
  case: keyOrInteger,
  scope: scopeInput,
  action: callerKey,
  operationId: callerKey,
  state: recordState,
  evidence: text(5000).describe('How the state is known.'),
});
export type NewAttestation = z.output<typeof newAttestation>;

export const attestation = z.object({ id: z.string(), expiresAt: instant });
