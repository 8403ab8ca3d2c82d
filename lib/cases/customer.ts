import { HoldpointError } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { operation } from '@/lib/core/operation';
import { transact, type Transaction } from '@/lib/events/transact';
import { stillAmbiguous } from './candidates';
import type { FirstRows } from './first-rows';
import { lockCaseByKey } from './lock-case';

/** Adds to what a locked case knows of its customer. False, and no change, for another customer. */
export async function storeCustomer(
  { db }: Transaction,
  caseId: string,
  customer: JsonObject,
  first?: FirstRows,
): Promise<boolean> {
  const where = { id: caseId };
  const stored = first
    ? { customer: null, candidates: null }
    : await db.case.findUniqueOrThrow({
        where,
        select: { customer: true, candidates: true },
      });
  const before = storedJson<JsonObject>(stored.customer ?? '{}');
  const isAnother =
    before.id && customer.id && JSON.stringify(before.id) !== JSON.stringify(customer.id);
  // While several match, whoever was named before was only a guess.
  if (isAnother && !stored.candidates) return false;

  const known = isAnother ? {} : before;
  const given = Object.entries(customer).filter(([name, value]) => value !== null || !known[name]);
  const merged = { ...known, ...Object.fromEntries(given) };
  const isUnsure = stillAmbiguous(storedJson<JsonObject[]>(stored.candidates ?? '[]'), customer);
  await db.case.updateMany({
    where,
    data: { customer: JSON.stringify(merged), candidates: isUnsure ? undefined : null },
  });
  return true;
}

/** Replaces the customers who match on a locked case, if any are given. */
export async function storeCandidates(
  { db }: Transaction,
  caseId: string,
  candidates: JsonObject[],
): Promise<void> {
  if (candidates.length === 0) return;
  await db.case.update({ where: { id: caseId }, data: { candidates: JSON.stringify(candidates) } });
}

export const nameCustomer = operation(
  'cases.report',
  (ctx, { key, customer }: { key: string; customer: JsonObject }) =>
    transact(ctx, async (tx) => {
      const { id: caseId } = await lockCaseByKey(tx, key);
      if (!(await storeCustomer(tx, caseId, customer))) {
        const message = 'This case is about a customer with another id. Give each their own case.';
        throw new HoldpointError('wrong_state', message);
      }
      tx.emit({ type: 'case.customer_named', subjectId: caseId, caseId, data: {} });
      return { done: true as const };
    }),
);
