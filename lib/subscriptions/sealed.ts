import { randomBytes } from 'node:crypto';
import { storedJson } from '@/lib/core/json';
import type { Desk } from '@/lib/core/operation';
import { seal, unseal } from '@/lib/core/seal';
import type { Row } from '@/lib/db/client';

// A Slack address is itself a credential, so every address is sealed like one.

export interface Address {
  url: string;
  from: string | null;
  user: string | null;
  password: string | null;
}

export function sealAddress(desk: Desk, id: string, address: Address): string {
  return seal(desk.secret, subscriptionPurpose(id), JSON.stringify(address));
}

export function addressOf(desk: Desk, { id, sealedAddress }: Row.Subscription): Address {
  return storedJson<Address>(open(desk, id, sealedAddress));
}

export function shownHost({ url }: Address): string {
  const { protocol, host } = new URL(url);
  return `${protocol}//${host}`;
}

export function newSecret(desk: Desk, id: string): { secret: string; sealed: string } {
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  return { secret, sealed: seal(desk.secret, subscriptionPurpose(id), secret) };
}

/** Newest first. */
export function secretsInForce(desk: Desk, row: Row.Subscription, now: Date): string[] {
  const overlaps = row.oldSecretUntil !== null && now < row.oldSecretUntil;
  return row.sealedSecrets.slice(0, overlaps ? 2 : 1).map((sealed) => open(desk, row.id, sealed));
}

function open({ secret }: Desk, id: string, sealed: string): string {
  const text = unseal(secret, subscriptionPurpose(id), sealed);
  if (text === null) throw new Error(`Subscription ${id} was sealed under another secret.`);
  return text;
}

export function subscriptionPurpose(id: string): string {
  return `subscription ${id}`;
}
