import { randomBytes } from 'node:crypto';
import { sha256 } from '@/lib/core/digest';
import { newId } from '@/lib/core/ids';
import { storedJson } from '@/lib/core/json';
import { Prisma } from '@/lib/db/client';

export interface NewPayload {
  id: string;
  caseId: string | null;
  salt: string;
  text: string;
  digest: string;
}

export function payloadDigest(salt: string, text: string): string {
  return sha256(salt + text);
}

/** A row for the Payload table. The case's id is what an erasure finds it by. */
export function newPayload(content: object, caseId?: string): NewPayload {
  const salt = randomBytes(16).toString('hex');
  const text = JSON.stringify(content);
  return {
    id: newId('pay'),
    caseId: caseId ?? null,
    salt,
    text,
    digest: payloadDigest(salt, text),
  };
}

/** For a part of a larger statement. */
export function insertPayloads(payloads: NewPayload[]): Prisma.Sql {
  return Prisma.sql`INSERT INTO "Payload" SELECT * FROM json_populate_recordset(NULL::"Payload", ${JSON.stringify(payloads)}::json)`;
}

/** Null once it has been erased. */
export function readPayload<Content>(payload: { text: string | null }): Content | null {
  return payload.text === null ? null : storedJson<Content>(payload.text);
}

/** An aggregate over rows of Payload. An erasure's event holds it, so that no other text can go unseen. */
export const digestOfIds = Prisma.sql`encode(sha256(convert_to(
  coalesce(string_agg(id, ' ' ORDER BY id COLLATE "C"), ''), 'UTF8')), 'hex')`;
