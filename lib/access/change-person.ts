import { HoldpointError } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { findPerson, hasAdmin, lockPeople, toPersonView } from './person';
import type { PersonChange } from './schema';

export const changePerson = operation(
  'access.manage',
  (ctx, { id, name, roles, disabled }: PersonChange & { id: string }) =>
    transact(ctx, async (tx) => {
      await lockPeople(tx);
      const before = await findPerson(tx, id);
      const hadAdmin = await hasAdmin(tx);
      const disabledAt =
        disabled === undefined ? undefined : disabled ? (before.disabledAt ?? tx.now) : null;
      // Someone who returns may have a new account at the identity provider.
      const oidcSubject = before.disabledAt && disabled === false ? null : undefined;
      const after = await tx.db.person.update({
        where: { id },
        data: { name, roles, disabledAt, oidcSubject },
      });

      // Groups overrule this, or the last admin could never be demoted by the provider.
      if (hadAdmin && tx.actor.kind !== 'system' && !(await hasAdmin(tx))) {
        throw new HoldpointError(
          'wrong_state',
          `${before.name} is the only admin who can sign in. Make someone else an admin first.`,
        );
      }

      if (after.name !== before.name || after.roles.join() !== before.roles.join()) {
        tx.emit({ type: 'person.changed', subjectId: id, data: { ...after, before } });
      }
      if (after.disabledAt && !before.disabledAt) {
        await tx.db.session.deleteMany({ where: { personId: id } });
        await tx.db.accessLink.deleteMany({ where: { personId: id } });
        tx.emit({ type: 'person.disabled', subjectId: id, data: after });
      }
      if (before.disabledAt && !after.disabledAt) {
        tx.emit({ type: 'person.enabled', subjectId: id, data: after });
      }
      return toPersonView(after);
    }),
);
