import type { KeyActor, PersonActor } from '@/lib/core/actor';
import { sha256 } from '@/lib/core/digest';
import type { Context } from '@/lib/core/operation';
import { later, MINUTE } from '@/lib/core/time';
import { toPersonActor } from './person';
import { noteSeen } from './presence';

// Nothing here is cached: a disabled person or a revoked key is out on the next request.

export async function identifyPerson(ctx: Context, sessionId: string): Promise<PersonActor | null> {
  const session = await ctx.db.session.findUnique({
    where: { id: sessionId, expiresAt: { gt: ctx.now }, person: { disabledAt: null } },
    include: { person: { include: { presence: true } } },
  });
  if (!session) return null;

  await noteSeen(ctx, session.personId, session.person.presence);
  return toPersonActor(session.person, session.signedInAt);
}

export async function identifyKey({ db, now }: Context, token: string): Promise<KeyActor | null> {
  const key = await db.apiKey.findUnique({
    where: { tokenDigest: sha256(token), revokedAt: null },
  });
  if (!key) return null;

  const { id, name, role, domains, sources, actions, lastUsedAt } = key;
  if (!lastUsedAt || later(lastUsedAt, MINUTE) < now) {
    await db.apiKey.updateMany({ where: { id }, data: { lastUsedAt: now } });
  }
  return { kind: 'key', id, name, role, domains, sources, actions };
}
