import { sha256 } from '@/lib/core/digest';
import { HoldpointError } from '@/lib/core/error';
import { newToken } from '@/lib/core/ids';
import { type Context, operation } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import type { Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { findPerson, hasAdmin, lockPeople, requirePasswords, takesPasswords } from './person';
import type { IssuedLink } from './schema';

const lifetimes: Record<Row.LinkKind, number> = { setup: 7 * DAY, invitation: 7 * DAY, reset: DAY };

/** The address that creates the first admin, or null once an admin can sign in. */
export const issueSetupLink = operation('access.manage', async (ctx) =>
  !takesPasswords(ctx) || (await hasAdmin(ctx)) ? null : (await storeLink(ctx, 'setup', null)).url,
);

/** An invitation for someone without a password, else a reset. It replaces their earlier link. */
export const issueLink = operation('access.manage', (ctx, { id }: { id: string }) =>
  transact(ctx, async (tx) => {
    requirePasswords(tx);
    await lockPeople(tx);
    const person = await findPerson(tx, id);
    if (person.disabledAt) {
      throw new HoldpointError('wrong_state', `${person.name} is disabled. Enable them first.`);
    }

    const kind = person.passwordHash ? 'reset' : 'invitation';
    await tx.db.accessLink.deleteMany({ where: { personId: id } });
    tx.emit({ type: 'person.link_issued', subjectId: id, data: { ...person, kind } });
    return storeLink(tx, kind, id);
  }),
);

export async function storeLink(
  { db, now, url }: Context,
  kind: Row.LinkKind,
  personId: string | null,
): Promise<IssuedLink> {
  const token = newToken();
  const expiresAt = later(now, lifetimes[kind]);
  await db.accessLink.create({ data: { tokenDigest: sha256(token), kind, personId, expiresAt } });
  return { kind, url: `${url}/link/${token}`, expiresAt };
}
