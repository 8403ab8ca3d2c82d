import { sha256 } from '@/lib/core/digest';
import { HoldpointError, invalid } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { insertPerson } from './add-person';
import { hashPassword } from './password-hash';
import { hasAdmin, lockPeople, requirePasswords, toPersonView } from './person';
import type { LinkAcceptance } from './schema';
import { storePassword } from './set-password';

export const readLink = operation('public', async (ctx, { token }: { token: string }) => {
  const { kind, person } = await findLiveLink(ctx, token);
  return { kind, email: person?.email ?? null, name: person?.name ?? null };
});

export const acceptLink = operation(
  'public',
  async (ctx, { token, password, name, email }: LinkAcceptance & { token: string }) => {
    // Hashing is costly, so it is done only for someone who has a link.
    await findLiveLink(ctx, token);
    const passwordHash = await hashPassword(password);

    return transact(ctx, async (tx) => {
      await lockPeople(tx);
      const { person } = await findLiveLink(tx, token);
      if (person) {
        const named = await tx.db.person.update({ where: { id: person.id }, data: { name } });
        return toPersonView(await storePassword(tx, named, passwordHash));
      }

      if (!email) throw invalid({ pointer: '/email', detail: 'Give your email address.' });
      await tx.db.accessLink.deleteMany({ where: { kind: 'setup' } });
      return toPersonView(await insertPerson(tx, { email, name, roles: ['admin'] }, passwordHash));
    });
  },
);

async function findLiveLink(
  ctx: Context,
  token: string,
): Promise<Row.AccessLink & { person: Row.Person | null }> {
  requirePasswords(ctx);
  const link = await ctx.db.accessLink.findUnique({
    where: { tokenDigest: sha256(token), expiresAt: { gt: ctx.now } },
    include: { person: true },
  });
  if (link && (link.person || !(await hasAdmin(ctx)))) return link;

  throw new HoldpointError(
    'not_found',
    'This link has been used or has expired. Sign in, or ask an admin for a new one.',
  );
}
