import type { Actor } from '@/lib/core/actor';
import type { Refusal } from '@/lib/core/error';
import type { Domain, Member } from './schema';

export const FRESH_SIGN_IN_MINUTES = 10;

/** The one person whom a hold names: the first who can act on it, owners before deputies. */
export function namedOwner({ members }: Domain): Member | undefined {
  return members.find(({ obstacle }) => !obstacle) ?? members[0];
}

/** Whether this is an owner or a deputy of the domain, with the owner role. */
export function speaksFor(actor: Actor, domain: Domain): boolean {
  return signersOf(domain).some(({ email }) => actor.kind === 'person' && email === actor.email);
}

export function whyNotSpeakFor(actor: Actor, domain: Domain): Refusal | null {
  if (speaksFor(actor, domain)) return null;

  const ask = whomToAsk(signersOf(domain));
  return { code: 'forbidden', reason: `This takes an owner or deputy of ${domain.key}. ${ask}` };
}

/** Every rule about who may sign a version, except the one that signing in again satisfies. */
export function whyNotSign(actor: Actor, domain: Domain, authorId: string | null): Refusal | null {
  const outsider = whyNotSpeakFor(actor, domain);
  if (outsider || actor.kind !== 'person' || actor.id !== authorId) return outsider;

  const ask = whomToAsk(signersOf(domain).filter(({ email }) => email !== actor.email));
  return { code: 'forbidden', reason: `You wrote this version, so you cannot sign it. ${ask}` };
}

function signersOf({ members }: Domain): Member[] {
  return members.filter(({ obstacle }) => !obstacle);
}

function whomToAsk(members: Member[]): string {
  if (members.length === 0) return 'The domain has nobody who could. Ask an admin to name someone.';

  const names = members.map(({ name, email }) => name ?? email);
  return `Ask ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names)}.`;
}
