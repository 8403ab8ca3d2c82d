import { HoldpointError } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { storeLink } from './issue-link';
import { hashPassword } from './password-hash';
import { lockPeople, requirePasswords, takesPasswords, toPersonView } from './person';
import type { NewPerson } from './schema';

/** Without a password, the person gets an invitation link with which to choose one, if the desk takes them. */
export const addPerson = operation(
  'access.manage',
  async (ctx, input: NewPerson & { password?: string }) => {
    if (input.password !== undefined) requirePasswords(ctx);
    const passwordHash = input.password === undefined ? null : await hashPassword(input.password);
    return transact(ctx, async (tx) => {
      const person = await insertPerson(tx, input, passwordHash);
      const link =
        passwordHash || !takesPasswords(tx) ? null : await storeLink(tx, 'invitation', person.id);
      return { person: toPersonView(person), link };
    });
  },
);

export async function insertPerson(
  tx: Transaction,
  { email, name = email.split('@')[0] ?? email, roles }: NewPerson,
  passwordHash: string | null,
): Promise<Row.Person> {
  await lockPeople(tx);
  if (await tx.db.person.findUnique({ where: { email } })) {
    throw new HoldpointError(
      'already_exists',
      `${email} is already on this desk. An admin can change their roles in Settings.`,
    );
  }

  const person = await tx.db.person.create({
    data: { id: newId('per'), email, name, roles, passwordHash, createdAt: tx.now },
  });
  tx.emit({ type: 'person.added', subjectId: person.id, data: person });
  return person;
}
