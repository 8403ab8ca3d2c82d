import { beforeAll } from 'vitest';
import { insertPerson } from '@/lib/access/add-person';
import { readSettings } from '@/lib/cli/settings';
import { openDesk, systemContext } from '@/lib/cli/with-desk';
import type { PersonActor, PersonRole } from '@/lib/core/actor';
import type { Context } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { seedDraws } from '@/prisma/demo/seed-draws';
import { freshStorage } from './storage';

/** A database with seeded draws and no server, so no timer runs and the test alone sets the time. */
export function setUpServerlessDesk(seed: string) {
  let system: Context;
  beforeAll(async () => {
    const storage = await freshStorage();
    const { desk, close } = await openDesk(readSettings(storage.env), 'command');
    system = systemContext(desk);
    await seedDraws(system, seed);
    return () => close().then(storage.remove);
  });

  return {
    context: (overrides?: Partial<Pick<Context, 'actor' | 'now'>>): Context => ({
      ...system,
      ...overrides,
    }),
    async person(name: string, role: PersonRole): Promise<PersonActor> {
      const person = { name, email: `${name}@example.com`, roles: [role] };
      const { id } = await transact(system, (tx) => insertPerson(tx, person, 'no password'));
      return { kind: 'person', id, ...person, signedInAt: system.now };
    },
  };
}
