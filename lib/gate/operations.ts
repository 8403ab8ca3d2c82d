import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { type Context, operation } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { readPayload } from '@/lib/events/payload';
import type { Transaction } from '@/lib/events/transact';
import { requireOwnAction } from './actions';
import type { GateInputs } from './decide';
import type { gateOperation } from './schema';

export type OperationView = z.input<typeof gateOperation> & { id: string; caseId: string };

export const readOperation = operation(
  'holds.read',
  async (ctx, { operationId }: { operationId: string }) => {
    const found = await findOperation(ctx, { key: operationId.trim() });
    if (!found) throw notFound('operation', operationId);

    requireOwnAction(ctx.actor, found.action);
    return found;
  },
);

/**
 * An operationId is unique across cases, which their locks do not cover, and it has no row until
 * it is authorised. This is taken after the policy's lock and before the case's. The embedded
 * database ignores it, and has no need of it: it runs one transaction at a time.
 */
export async function lockOperationId({ db }: Transaction, operationId: string): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${operationId}, 0))`;
}

/** Of those that match, the latest that is in force, or else the latest. */
export async function findOperation(
  { db, now }: Context,
  where: Prisma.OperationWhereInput,
): Promise<OperationView | null> {
  const latest = (filter: Prisma.OperationWhereInput) =>
    db.operation.findFirst({
      where: filter,
      include: {
        case: { select: { key: true } },
        decision: { select: { payload: { select: { text: true } } } },
        receipts: { select: { id: true } },
        holds: { where: { status: 'open' }, select: { id: true } },
      },
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    });
  const row = (await latest({ ...where, activeKey: { not: null } })) ?? (await latest(where));
  if (!row) return null;

  return {
    ...row,
    operationId: row.key,
    case: row.case.key,
    overdue: row.status === 'authorized' && row.readbackDueAt !== null && row.readbackDueAt < now,
    executor: row.executorName,
    params: row.decision && savedParams(row.decision.payload),
    receipts: row.receipts.map(({ id }) => id),
    authorizedAt: row.decision && row.createdAt,
    evidence: row.evidence === null ? null : storedJson<JsonObject>(row.evidence),
    holds: row.holds.map(({ id }) => id),
  };
}

/** From a decision's payload. Null once that has been erased. */
export function savedParams(payload: { text: string | null }): JsonObject | null {
  return readPayload<{ inputs: GateInputs }>(payload)?.inputs.request.params ?? null;
}
