import type { PersonRole } from '@/lib/core/actor';
import { email } from '@/lib/core/fields';
import { newId } from '@/lib/core/ids';
import type { Context } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import type { Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { verifyPassword } from './password-hash';
import { toPersonActor } from './person';
import { noteLeaving, noteReturn } from './presence';
import { forgetAttempts, takeAttempt } from './throttle';

export const SESSION_LIFETIME = 14 * DAY;

export interface SignedIn {
  sessionId: string;
  name: string;
  email: string;
}

/** Null for a wrong password, an unknown address and a disabled person alike. */
export async function signInWithPassword(
  ctx: Context,
  credentials: { email: string; password: string },
): Promise<SignedIn | null> {
  const address = email.safeParse(credentials.email).data;
  if (!address) return null;

  await takeAttempt(ctx, address);
  const person = await ctx.db.person.findUnique({ where: { email: address } });
  const matches = await verifyPassword(credentials.password, person?.passwordHash ?? null);
  return person && matches ? openSession(ctx, person) : null;
}

/** The address of the demo's fictional person in a role. */
export function demoEmail(role: PersonRole): string {
  return `${role}@demo.example`;
}

export async function signInToDemo(ctx: Context, role: PersonRole): Promise<SignedIn | null> {
  if (!ctx.demo) return null;

  const person = await ctx.db.person.findUnique({ where: { email: demoEmail(role) } });
  return person && openSession(ctx, person);
}

/** Someone who ends their last session has left the desk. */
export async function signOut(ctx: Context, sessionId: string): Promise<void> {
  const { db, now } = ctx;
  const session = await db.session.findUnique({ where: { id: sessionId } });
  if (!session) return;

  const { personId } = session;
  await db.session.deleteMany({ where: { id: sessionId } });
  const others = await db.session.count({ where: { personId, expiresAt: { gt: now } } });
  if (others === 0) await noteLeaving(ctx, personId);
}

export function openSession(
  ctx: Context,
  person: Row.Person,
  { signedInAt = ctx.now, lifetime = SESSION_LIFETIME } = {},
): Promise<SignedIn | null> {
  const { id, name, email, passwordHash } = person;
  return transact(ctx, async (tx) => {
    // The password may have been reset, or the person disabled, while it was being checked.
    const { count } = await tx.db.person.updateMany({
      where: { id, passwordHash, disabledAt: null },
      data: { lastSignInAt: tx.now },
    });
    if (count === 0) return null;

    const session = await tx.db.session.create({
      data: {
        id: newId('ses'),
        personId: id,
        signedInAt,
        expiresAt: later(tx.now, lifetime),
      },
    });
    await forgetAttempts(tx, email);
    await noteReturn(tx, id);
    tx.emit(
      { type: 'person.signed_in', subjectId: id, data: person },
      toPersonActor(person, tx.now),
    );
    return { sessionId: session.id, name, email };
  });
}
