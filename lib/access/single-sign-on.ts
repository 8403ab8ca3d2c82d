import { z } from 'zod';
import { type PersonRole, personRoles, systemActor } from '@/lib/core/actor';
import { email, text } from '@/lib/core/fields';
import type { Context, SingleSignOn } from '@/lib/core/operation';
import { HOUR, SECOND } from '@/lib/core/time';
import { toStorable } from '@/lib/core/validate';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { insertPerson } from './add-person';
import { lockPeople } from './person';
import { openSession, type SignedIn } from './sign-in';

/** A change of groups, or a leaver, reaches the desk only with the next sign-in. */
export const PROVIDER_SESSION_LIFETIME = 12 * HOUR;

export type Turnaway = 'no_email' | 'no_role' | 'not_added' | 'disabled' | 'other_account';

const identityClaims = z.looseObject({
  sub: z.string().transform(toStorable),
  email: email.optional().catch(undefined),
  email_verified: z.unknown().optional(),
  name: text(100).transform(toStorable).optional().catch(undefined),
  auth_time: z.number().optional().catch(undefined),
});
type Claims = z.output<typeof identityClaims>;

/** Changes a person's roles, with all that follows for the work that they hold. */
export type SetRoles = (
  tx: Transaction,
  person: Row.Person,
  roles: PersonRole[],
) => Promise<unknown>;

/** For claims that the provider has signed. */
export function signInWithProvider(
  ctx: Context,
  provider: SingleSignOn,
  given: unknown,
  setRoles: SetRoles,
): Promise<SignedIn | Turnaway> {
  const claims = identityClaims.parse(given);
  const oidcSubject = `${provider.issuer} ${claims.sub}`;
  const roles = rolesOf(provider, claims);

  return transact({ ...ctx, actor: systemActor }, async (tx) => {
    await lockPeople(tx);
    // An address makes someone a domain's owner, or joins them to a person who is already here.
    const isVerified = String(claims.email_verified ?? provider.trustsEmail) === 'true';
    const address = isVerified ? claims.email : undefined;
    const known =
      (await tx.db.person.findUnique({ where: { oidcSubject } })) ??
      (address ? await tx.db.person.findUnique({ where: { email: address } }) : null);

    // An address can pass to a new employee. One from a former provider has simply moved.
    const isTaken = known?.oidcSubject?.startsWith(`${provider.issuer} `);
    if (isTaken && known?.oidcSubject !== oidcSubject) return 'other_account';
    if (known?.disabledAt) return 'disabled';
    if (roles?.length === 0) {
      if (known) await tx.db.session.deleteMany({ where: { personId: known.id } });
      return 'no_role';
    }

    const newcomer = address && roles && { email: address, name: claims.name, roles };
    const found = known ?? (newcomer && (await insertPerson(tx, newcomer, null)));
    if (!found) return address ? 'not_added' : 'no_email';
    if (roles && roles.join() !== found.roles.join()) await setRoles(tx, found, roles);

    const person = await tx.db.person.update({ where: { id: found.id }, data: { oidcSubject } });
    // The provider may answer from a session of its own. Unless it says when that began, it is not fresh.
    const signedInAt = new Date(Math.min((claims.auth_time ?? 0) * SECOND, tx.now.getTime()));
    return (
      (await openSession(tx, person, { signedInAt, lifetime: PROVIDER_SESSION_LIFETIME })) ??
      'disabled'
    );
  });
}

/** Null where the desk gives the roles. */
function rolesOf({ roles, groupsClaim }: SingleSignOn, claims: Claims): PersonRole[] | null {
  if (roles.length === 0) return null;
  const groups = [claims[groupsClaim]].flat();
  return personRoles.filter((role) =>
    roles.some((each) => each.role === role && groups.includes(each.group)),
  );
}
