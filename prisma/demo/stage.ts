import { addPerson } from '@/lib/access/add-person';
import { createKey } from '@/lib/access/keys';
import { toPersonActor } from '@/lib/access/person';
import { newKey } from '@/lib/access/schema';
import { demoEmail } from '@/lib/access/sign-in';
import {
  type Actor,
  type KeyActor,
  type KeyRole,
  type PersonActor,
  type PersonRole,
  personRoles,
} from '@/lib/core/actor';
import { newToken } from '@/lib/core/ids';
import type { Context } from '@/lib/core/operation';
import { DAY, later, MINUTE } from '@/lib/core/time';

/** All fictional. */
const names: Record<PersonRole, string> = {
  admin: 'Ada Lindqvist',
  supervisor: 'Maya Okafor',
  owner: 'Priya Nair',
  reviewer: 'Jonas Weber',
  qa_lead: 'Lena Ortiz',
  auditor: 'Ravi Menon',
};

type Scopes = Partial<Pick<KeyActor, 'domains' | 'sources' | 'actions'>>;

/** What a story is told with. */
export interface Stage {
  /** The people that a visitor can sign in as. */
  people: Record<PersonRole, PersonActor>;
  addColleague(name: string, role: PersonRole): Promise<PersonActor>;
  addKey(name: string, role: KeyRole, scopes?: Scopes): Promise<KeyActor>;
  /** The context of an actor some minutes ago. A person has just signed in. */
  as(actor: Actor, minutesAgo: number): Context;
}

export async function setStage(system: Context): Promise<Stage> {
  const founding = { ...system, now: later(system.now, -30 * DAY) };

  async function add(name: string, email: string, role: PersonRole): Promise<PersonActor> {
    // Nobody knows these passwords: the demo's own sign-in needs none.
    const input = { name, email, roles: [role], password: newToken() };
    const { person } = await addPerson(founding, input);
    return toPersonActor(person, founding.now);
  }

  const people = {} as Stage['people'];
  for (const role of personRoles) people[role] = await add(names[role], demoEmail(role), role);

  return {
    people,
    addColleague: (name, role) =>
      add(name, `${name.split(' ')[0]?.toLowerCase()}@demo.example`, role),
    async addKey(name, role, scopes) {
      const input = newKey.parse({ name, role, ...scopes });
      const { key } = await createKey({ ...founding, actor: people.admin }, input);
      return { kind: 'key', id: key.id, ...input };
    },
    as(actor, minutesAgo) {
      const now = later(system.now, -minutesAgo * MINUTE);
      return {
        ...system,
        now,
        actor: actor.kind === 'person' ? { ...actor, signedInAt: now } : actor,
      };
    },
  };
}
