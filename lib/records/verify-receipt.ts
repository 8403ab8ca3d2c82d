import { createPublicKey, verify } from 'node:crypto';
import { z } from 'zod';
import { HoldpointError } from '@/lib/core/error';
import { parseJson } from '@/lib/core/parse-json';
import { payloadDigest } from '@/lib/events/payload';
import { namedAttachments, recordDigest } from '@/lib/sources/store-version';
import { receiptFile } from './schema';

/** The answer of GET /receipts/{id} will do as well. It lacks only the record. */
export const savedReceipt = receiptFile;
type SavedReceipt = Pick<
  z.output<typeof savedReceipt>,
  'message' | 'signature' | 'payload' | 'record'
>;

const signedMessage = z.object({
  format: z.literal('holdpoint.receipt.v1'),
  id: z.string(),
  keyId: z.string(),
  version: z.int(),
  digest: z.string(),
  signedAt: z.string(),
  payloadDigest: z.string(),
});

const signedWords = z.object({
  source: z.string(),
  case: z.string(),
  scope: z.string().nullable(),
  statement: z.string(),
  signer: z.object({ name: z.string(), email: z.string() }),
});

/** Nothing in it is taken from the file without being under the signature. */
export interface VerifiedReceipt extends z.output<typeof signedMessage> {
  /** Null once erased. */
  words: z.output<typeof signedWords> | null;
  /** Null where the file leaves it out. */
  record: { state: string; attachments: { name: string; digest: string }[] } | null;
}

/** Checks a receipt against public keys in PEM. It needs no desk and no network. */
export function verifyReceipt(file: SavedReceipt, publicKeys: string[]): VerifiedReceipt {
  const { message, signature, payload, record } = file;
  if (!isSignedBy(publicKeys, message, signature))
    throw broken('it was changed, or another key signed it');

  const signed = signedMessage.safeParse(parseJson(message)).data;
  if (!signed) throw broken('its format is not one that this version knows');

  const { salt, text } = payload;
  if (text !== null && payloadDigest(salt ?? '', text) !== signed.payloadDigest) {
    throw broken('its statement or its names were changed');
  }
  if (record && recordDigest(record) !== signed.digest) {
    throw broken('its record is not the one that was signed');
  }
  return {
    ...signed,
    words: text === null ? null : signedWords.parse(parseJson(text)),
    record: record ? { state: record.state, attachments: namedAttachments(record.content) } : null,
  };
}

export function isSignedBy(publicKeys: string[], message: string, signature: string): boolean {
  return publicKeys.some((key) =>
    verify(null, Buffer.from(message), createPublicKey(key), Buffer.from(signature, 'base64')),
  );
}

function broken(cause: string): HoldpointError {
  return new HoldpointError('invalid', `This receipt does not verify: ${cause}.`);
}
