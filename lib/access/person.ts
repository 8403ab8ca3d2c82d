import { anonymousActor, type PersonActor } from '@/lib/core/actor';
import { HoldpointError, notFound } from '@/lib/core/error';
import { actingPerson, type Context, type Desk } from '@/lib/core/operation';
import { type Permission, requirePermission } from '@/lib/core/permissions';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import type { PersonView } from './schema';

export function toPersonView(person: Row.Person): PersonView {
  const { id, email, name, roles, createdAt, lastSignInAt } = person;
  const hasJoined = person.passwordHash ?? person.oidcSubject;
  const status = person.disabledAt ? 'disabled' : hasJoined ? 'active' : 'invited';
  return { id, email, name, roles, status, createdAt, lastSignInAt };
}

export function toPersonActor(
  { id, name, email, roles }: Pick<Row.Person, 'id' | 'name' | 'email' | 'roles'>,
  signedInAt: Date,
): PersonActor {
  return { kind: 'person', id, name, email, roles, signedInAt };
}

export async function findPerson({ db }: Context, id: string): Promise<Row.Person> {
  const person = await db.person.findUnique({ where: { id } });
  if (!person) throw notFound('person', id);
  return person;
}

export async function findPersonByEmail({ db }: Context, email: string): Promise<Row.Person> {
  const person = await db.person.findUnique({ where: { email: email.trim().toLowerCase() } });
  if (!person) throw notFound('person', email);
  return person;
}

/** Serialises changes to people, so that two admins cannot each remove the other. */
export async function lockPeople({ db, now }: Transaction): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "Desk" (id, "createdAt") VALUES (1, ${now})
    ON CONFLICT (id) DO UPDATE SET id = 1`;
}

/** Keeps the person's access as it is until the commit, so that no work is left with a leaver. */
export async function lockActingPerson(tx: Transaction, permission: Permission): Promise<void> {
  const actor = actingPerson(tx);
  const [person] = await tx.db.$queryRaw<Pick<Row.Person, 'roles'>[]>`
    SELECT roles::text[] FROM "Person" WHERE id = ${actor.id} AND "disabledAt" IS NULL FOR SHARE`;
  requirePermission(person ? { ...actor, ...person } : anonymousActor, permission);
}

/** Whether some admin can sign in. */
export async function hasAdmin({ db, singleSignOn }: Desk): Promise<boolean> {
  const admins = await db.person.count({
    where: {
      roles: { has: 'admin' },
      disabledAt: null,
      ...(!singleSignOn && { passwordHash: { not: null } }),
    },
  });
  return admins > 0;
}

export function takesPasswords({ singleSignOn }: Desk): boolean {
  return !singleSignOn?.replacesPasswords;
}

export function requirePasswords(desk: Desk): void {
  if (takesPasswords(desk)) return;
  throw new HoldpointError(
    'wrong_state',
    'This desk takes no passwords. People use single sign-on.',
  );
}
