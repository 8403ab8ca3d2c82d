import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Transaction } from '@/lib/events/transact';

/** Adds to what a locked case knows of its customer. False, and no change, for another customer. */
export async function storeCustomer(
  { db }: Transaction,
  caseId: string,
  customer: JsonObject,
): Promise<boolean> {
  const where = { id: caseId };
  const stored = await db.case.findUniqueOrThrow({ where, select: { customer: true } });
  const known = storedJson<JsonObject>(stored.customer ?? '{}');
  if (known.id && customer.id && JSON.stringify(known.id) !== JSON.stringify(customer.id))
    return false;

  const given = Object.entries(customer).filter(([name, value]) => value !== null || !known[name]);
  const merged = { ...known, ...Object.fromEntries(given) };
  await db.case.update({ where, data: { customer: JSON.stringify(merged) } });
  return true;
}
