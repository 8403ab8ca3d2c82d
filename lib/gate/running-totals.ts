import { canonicalDigest } from '@/lib/core/digest';
import type { JsonObject } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Transaction } from '@/lib/events/transact';
import type { Limit } from './action-schema';
import { chargeOf } from './charge';
import { savedParams } from './saved-decision';

const BATCH = 500;

interface Entry {
  limitKey: string | null;
  limitAmount: string | null;
}

/** An operation's part in a running total. The key is a digest, so it keeps no caller's text. */
export function entryOf(limit: Limit | null | undefined, params: JsonObject | null): Entry {
  const charge = limit && params && chargeOf(limit, params);
  if (!charge || typeof charge === 'string') return { limitKey: null, limitAmount: null };
  return { limitKey: canonicalDigest({ key: charge.key }), limitAmount: charge.amount };
}

/** A total spans cases. This comes after the lock on the operation's id, and before the case's. */
export async function lockTotal(
  { db }: Transaction,
  action: string,
  limitKey: string,
): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${action + limitKey}, 1))`;
}

export async function readTotal(
  { db }: Context,
  action: string,
  limitKey: string,
): Promise<string> {
  const [{ total }] = await db.$queryRaw<[{ total: string }]>`
    SELECT coalesce(sum("limitAmount"::numeric), 0)::text AS total FROM "Operation"
    WHERE action = ${action} AND "limitKey" = ${limitKey} AND status <> 'no_effect'`;
  return total;
}

/** A new limit counts the operations that came before it too. Policy must be locked for the edit. */
export async function recountTotals(
  { db }: Transaction,
  action: string,
  limit: Limit,
): Promise<void> {
  for (let after = ''; ;) {
    const rows = await db.operation.findMany({
      // An erased one has no parameters left, and keeps the entry that it has.
      where: { action, id: { gt: after }, case: { erasedAt: null } },
      select: { id: true, decision: { select: { payload: { select: { text: true } } } } },
      orderBy: { id: 'asc' },
      take: BATCH,
    });
    const last = rows.at(-1);
    if (!last) return;

    const entries = rows.map(({ id, decision }) => ({
      id,
      ...entryOf(limit, decision && savedParams(decision.payload)),
    }));
    await db.$executeRaw`
      UPDATE "Operation" o SET "limitKey" = e."limitKey", "limitAmount" = e."limitAmount"
      FROM json_to_recordset(${JSON.stringify(entries)}::json)
        AS e(id text, "limitKey" text, "limitAmount" text)
      WHERE o.id = e.id`;
    after = last.id;
  }
}
