import type { Actor } from '@/lib/core/actor';
import { HoldpointError, type Refusal } from '@/lib/core/error';
import { actingPerson, type Context } from '@/lib/core/operation';
import { later, MINUTE } from '@/lib/core/time';
import { listEither } from '@/lib/core/words';
import type { DomainView, Member } from './domain-schema';

export const FRESH_SIGN_IN_MINUTES = 10;

type Standing = Omit<Member, 'from' | 'until'>;

/** The one person whom a hold names: the first who can act on it, owners before deputies. */
export function namedOwner(domain: DomainView): Member | undefined {
  return signersOf(domain)[0] ?? domain.members[0];
}

export function signersOf<Each extends Standing>({ members }: { members: Each[] }): Each[] {
  return members.filter(({ obstacle }) => !obstacle);
}

/** Whether this is an owner or a current deputy of the domain, with the owner role. */
export function speaksFor(actor: Actor, domain: DomainView): boolean {
  return signersOf(domain).some(({ email }) => actor.kind === 'person' && email === actor.email);
}

export function whyNotSpeakFor(actor: Actor, domain: DomainView): Refusal | null {
  if (speaksFor(actor, domain)) return null;

  const ask = whomToAsk(signersOf(domain));
  const reason = `This takes an owner or deputy of ${domain.key}. ${ask}`;
  return { code: 'forbidden', reason };
}

/** What a source says is for the domain's owners to write. A deputy only judges it. */
export function whyNotOwn(
  actor: Pick<Actor, 'id'>,
  domain: { key: string; members: Standing[] },
): Refusal | null {
  const owners = signersOf(domain).filter(({ role }) => role === 'owner');
  if (owners.some(({ id }) => id === actor.id)) return null;
  return {
    code: 'forbidden',
    reason: `This takes an owner of ${domain.key}. ${whomToAsk(owners)}`,
  };
}

/** Every rule about who may sign a version, except the one that signing in again satisfies. */
export function whyNotSign(
  actor: Actor,
  domain: DomainView,
  authorId: string | null,
): Refusal | null {
  const outsider = whyNotSpeakFor(actor, domain);
  if (outsider || actor.kind !== 'person' || actor.id !== authorId) return outsider;

  const ask = whomToAsk(signersOf(domain).filter(({ email }) => email !== actor.email));
  return { code: 'forbidden', reason: `You wrote this version, so you cannot sign it. ${ask}` };
}

/** Check it last, so that nobody signs in again only to be refused for something else. */
export function requireFreshSignIn(ctx: Context, deed: string): void {
  if (ctx.now <= later(actingPerson(ctx).signedInAt, FRESH_SIGN_IN_MINUTES * MINUTE)) return;
  throw new HoldpointError(
    'sign_in_again',
    `${deed} takes a sign-in from the last ${FRESH_SIGN_IN_MINUTES} minutes. Sign in again.`,
  );
}

function whomToAsk(members: Standing[]): string {
  if (members.length === 0) return 'The domain has nobody who could. Ask an admin to name someone.';

  const names = members.map(({ name, email }) => name ?? email);
  return `Ask ${listEither(names)}.`;
}
