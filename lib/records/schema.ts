import { z } from 'zod';
import { callerKey, instant, keyOrInteger, text } from '@/lib/core/fields';
import { jsonObject } from '@/lib/core/json';
import { operationStatus } from '@/lib/gate/operation-schema';
import { recordState, recordVersion, scopeInput } from '@/lib/sources/record-schema';

export const newReceipt = z.object({
  source: callerKey,
  case: keyOrInteger,
  scope: scopeInput,
  version: recordVersion.describe('The version that was seen.'),
  digest: text(100).describe('Its digest, with "sha256:".'),
  statement: text(5000),
});
export type NewReceipt = z.output<typeof newReceipt>;

export const revocation = z.object({ reason: text(5000) });

export const receipt = z
  .object({
    id: z.string(),
    status: z.enum(['valid', 'superseded', 'revoked']),
    recordId: z.string(),
    source: z.string(),
    case: z.string(),
    scope: z.string().nullable(),
    version: z.int(),
    digest: z.string(),
    statement: z.string().nullable().describe('Null once erased.'),
    signer: z.object({ id: z.string(), name: z.string(), email: z.string() }),
    signedAt: instant,
    revokedAt: instant.nullable(),
    revokeReason: z.string().nullable(),
    operations: z
      .array(z.object({ operationId: z.string(), action: z.string(), status: operationStatus }))
      .describe('Those whose authorisation relied on it.'),
    keyId: z.string(),
    message: z.string().describe('The exact text that was signed.'),
    signature: z.string().describe('Ed25519, in base64.'),
    payload: z
      .object({ salt: z.string().nullable(), text: z.string().nullable() })
      .describe("The SHA-256 of salt and text together is the message's `payloadDigest`."),
  })
  .meta({ id: 'Receipt' });
export type Receipt = z.output<typeof receipt>;

export const receiptFile = receipt.pick({ message: true, signature: true, payload: true }).extend({
  record: z
    .object({ state: recordState, content: jsonObject })
    .optional()
    .describe('What was signed. Left out once erased.'),
});

export const receiptKey = z.object({
  id: z.string(),
  algorithm: z.literal('Ed25519'),
  publicKey: z.string().describe('SPKI, in PEM.'),
  createdAt: instant,
});
