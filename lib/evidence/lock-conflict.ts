import { lockCase } from '@/lib/cases/lock-case';
import { notFound } from '@/lib/core/error';
import type { Transaction } from '@/lib/events/transact';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { type ConflictRow, findConflict } from './conflict-view';

/** Locks the policy and a conflict's case, and reads the conflict as it then stands. */
export async function lockConflict(tx: Transaction, id: string): Promise<ConflictRow> {
  await holdPolicySteady(tx);
  const found = await tx.db.conflict.findUnique({ where: { id }, select: { caseId: true } });
  if (!found) throw notFound('conflict', id);
  await lockCase(tx, found.caseId);
  return findConflict(tx, id);
}
