import type { z } from 'zod';
import { actingPerson, operation } from '@/lib/core/operation';
import { permissionsOf } from '@/lib/core/permissions';
import { takesPasswords } from './person';
import type { me } from './schema';

export const readMe = operation('desk.read', async (ctx): Promise<z.input<typeof me>> => {
  const { db, actor, url, demo, singleSignOn } = ctx;
  const identity =
    actor.kind === 'key'
      ? { ...actor, email: null, roles: [actor.role], signedInAt: null }
      : actingPerson(ctx);
  const passwords = takesPasswords(ctx);
  const person = await db.person.findUnique({ where: { id: identity.id } });
  return {
    ...identity,
    permissions: permissionsOf(actor),
    hasPassword: passwords && Boolean(person?.passwordHash),
    viaProvider: Boolean(singleSignOn && (person?.oidcSubject || (person && !passwords))),
    desk: {
      url,
      demo,
      passwords,
      singleSignOn: Boolean(singleSignOn),
      rolesFromGroups: Boolean(singleSignOn?.roles.length),
    },
  };
});
