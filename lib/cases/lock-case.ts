import { notFound, refuseIfErased } from '@/lib/core/error';
import { callerKey } from '@/lib/core/fields';
import { newId } from '@/lib/core/ids';
import type { Context } from '@/lib/core/operation';
import { orInvalid, validate } from '@/lib/core/validate';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';

export interface CaseRef {
  id: string;
  key: string;
}

// Whatever reads a case's state in order to change it takes this lock first. One lock, always
// first, serialises claims, decisions, records and the gate without deadlocks.

/** Locks the case until the commit, and creates it on its first mention. */
export async function lockCaseByKey(
  { db, now }: Transaction,
  given: string,
): Promise<CaseRef & { isNew: boolean }> {
  const id = newId('case');
  const key = orInvalid(validate(callerKey, given, ['case']));
  const [locked] = await db.$queryRaw<[CaseRef & Pick<Row.Case, 'erasedAt'>]>`
    INSERT INTO "Case" (id, key, "createdAt") VALUES (${id}, ${key}, ${now})
    ON CONFLICT (key) DO UPDATE SET "createdAt" = "Case"."createdAt"
    RETURNING id, key, "erasedAt"`;
  refuseIfErased('case', locked);
  return { id: locked.id, key: locked.key, isNew: locked.id === id };
}

/** Several cases, in one order, so that two transactions cannot each wait for the other. */
export async function lockCasesByKey(
  tx: Transaction,
  keys: string[],
): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const key of [...new Set(keys)].sort()) ids.set(key, (await lockCaseByKey(tx, key)).id);
  return ids;
}

export async function lockCase({ db }: Transaction, id: string): Promise<void> {
  const [locked] = await db.$queryRaw<Pick<Row.Case, 'erasedAt'>[]>`
    SELECT "erasedAt" FROM "Case" WHERE id = ${id} FOR NO KEY UPDATE`;
  if (locked) refuseIfErased('case', locked);
}

export async function findCase({ db }: Context, key: string): Promise<Row.Case> {
  const found = await db.case.findUnique({ where: { key: key.trim() } });
  if (!found) throw notFound('case', key);
  return found;
}
