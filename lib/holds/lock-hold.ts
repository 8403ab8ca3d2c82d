import { lockCase } from '@/lib/cases/lock-case';
import type { Transaction } from '@/lib/events/transact';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { findHold, type HoldRow } from './hold-view';

/** Takes the locks under which a hold changes, and reads it as it then is. */
export async function lockHold(tx: Transaction, id: string): Promise<HoldRow> {
  await holdPolicySteady(tx);
  await lockCase(tx, (await findHold(tx, id)).caseId);
  return findHold(tx, id);
}
