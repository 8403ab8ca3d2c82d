import { invalid } from '@/lib/core/error';
import { actingPerson, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { hashPassword, verifyPassword } from './password-hash';
import { findPerson, requirePasswords, toPersonActor } from './person';
import type { PasswordChange } from './schema';
import { forgetAttempts, takeAttempt } from './throttle';

/** Ends every session of the person, this one too. */
export const changePassword = operation('account.manage', async (ctx, input: PasswordChange) => {
  requirePasswords(ctx);
  const person = await findPerson(ctx, actingPerson(ctx).id);
  await takeAttempt(ctx, person.email);
  if (!(await verifyPassword(input.current, person.passwordHash))) {
    throw invalid({ pointer: '/current', detail: 'That is not your current password.' });
  }

  const passwordHash = await hashPassword(input.password);
  await transact(ctx, (tx) => storePassword(tx, person, passwordHash));
  return { done: true as const };
});

export async function storePassword(
  tx: Transaction,
  { id, email }: Row.Person,
  passwordHash: string,
): Promise<Row.Person> {
  const person = await tx.db.person.update({ where: { id }, data: { passwordHash } });
  await tx.db.session.deleteMany({ where: { personId: id } });
  await tx.db.accessLink.deleteMany({ where: { personId: id } });
  await forgetAttempts(tx, email);
  tx.emit(
    { type: 'person.password_set', subjectId: id, data: person },
    toPersonActor(person, tx.now),
  );
  return person;
}
