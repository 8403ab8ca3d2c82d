import type { Context } from '@/lib/core/operation';
import { can, type Permission } from '@/lib/core/permissions';
import { later, MINUTE, SECOND } from '@/lib/core/time';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { toPersonActor } from './person';

// An open desk makes a request at least twice a minute, because it follows the feed.
const NOTED_EVERY = 30 * SECOND;
const THERE_FOR = 3 * MINUTE;

export function isThere(presence: Row.Presence | null, now: Date): boolean {
  return presence?.leftAt === null && later(presence.seenAt, THERE_FOR) > now;
}

/** A tab that stays open after the end of a shift is not a return. A request after a gap is. */
export async function noteSeen(
  { db, now }: Context,
  personId: string,
  known: Row.Presence | null,
): Promise<void> {
  if (known && later(known.seenAt, NOTED_EVERY) > now) return;
  const isBack = !known || later(known.seenAt, THERE_FOR) <= now;
  await db.presence.upsert({
    where: { personId },
    create: { personId, seenAt: now },
    update: { seenAt: now, leftAt: isBack ? null : undefined },
  });
}

export async function noteLeaving({ db, now }: Context, personId: string): Promise<void> {
  await db.presence.updateMany({ where: { personId }, data: { leftAt: now } });
}

export async function noteReturn({ db }: Context, personId: string): Promise<void> {
  await db.presence.updateMany({
    where: { personId, leftAt: { not: null } },
    data: { leftAt: null },
  });
}

/**
 * Whether a person is at the desk and may do this, which then holds until the commit. It never
 * waits for the person's lock, so it may follow a case's: one who is being changed is not there.
 */
export async function lockPersonIfThere(
  { db, now }: Transaction,
  id: string,
  permission: Permission,
): Promise<boolean> {
  const locked = await db.$executeRaw`
    SELECT FROM "Person" WHERE id = ${id} AND "disabledAt" IS NULL FOR SHARE SKIP LOCKED`;
  if (locked === 0) return false;
  const person = await db.person.findUniqueOrThrow({ where: { id }, include: { presence: true } });
  return can(toPersonActor(person, now), permission) && isThere(person.presence, now);
}
