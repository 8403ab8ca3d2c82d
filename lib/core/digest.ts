import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** The hex SHA-256 of a value's RFC 8785 form, in which the order of keys does not matter. */
export function canonicalDigest(value: object): string {
  return sha256(canonicalize(value) ?? '');
}
