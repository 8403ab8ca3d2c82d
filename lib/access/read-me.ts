import type { z } from 'zod';
import { actingPerson, operation } from '@/lib/core/operation';
import { permissionsOf } from '@/lib/core/permissions';
import type { me } from './schema';

export const readMe = operation('desk.read', async (ctx): Promise<z.input<typeof me>> => {
  const { actor, url, demo } = ctx;
  const identity =
    actor.kind === 'key'
      ? { ...actor, email: null, roles: [actor.role], signedInAt: null }
      : actingPerson(ctx);
  return { ...identity, permissions: permissionsOf(actor), desk: { url, demo } };
});
