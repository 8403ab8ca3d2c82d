import { changePerson } from '@/lib/access/change-person';
import { toPersonActor } from '@/lib/access/person';
import type { PersonChange } from '@/lib/access/schema';
import { operation } from '@/lib/core/operation';
import { can } from '@/lib/core/permissions';
import { releaseAllHeldBy } from '@/lib/escalations/release-escalation';
import { transact } from '@/lib/events/transact';

/** Changes a person, and frees what they can no longer work on: only a holder can release it. */
export const managePerson = operation(
  'access.manage',
  (ctx, input: PersonChange & { id: string }) =>
    transact(ctx, async (tx) => {
      const person = await changePerson(tx, input);
      if (person.status === 'disabled' || !can(toPersonActor(person, tx.now), 'escalations.work')) {
        await releaseAllHeldBy(tx, person.id);
      }
      return person;
    }),
);
