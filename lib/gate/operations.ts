import type { z } from 'zod';
import { notFound } from '@/lib/core/error';
import { type JsonObject, storedJson } from '@/lib/core/json';
import { type Context, operation } from '@/lib/core/operation';
import { keyset } from '@/lib/core/paging';
import type { Prisma, Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { requireOwnAction, withinReach } from './actions';
import type { gateOperation, OperationQuery } from './operation-schema';
import { savedParams } from './saved-decision';

export type OperationView = z.input<typeof gateOperation> &
  Pick<Row.Operation, 'id' | 'caseId' | 'attempt'>;

const forView = {
  case: { select: { key: true } },
  decision: { select: { payload: { select: { text: true } } } },
  proposal: {
    select: { id: true, escalationId: true, decidedAt: true, decider: { select: { name: true } } },
  },
  receipts: { select: { id: true } },
  holds: { where: { status: 'open' }, select: { id: true } },
  notices: { select: { detail: true, createdAt: true }, orderBy: { createdAt: 'asc' } },
} satisfies Prisma.OperationInclude;

export const readOperation = operation(
  'holds.read',
  async (ctx, { operationId }: { operationId: string }) => {
    const found = await findOperation(ctx, { key: operationId.trim() });
    if (!found) throw notFound('operation', operationId);

    requireOwnAction(ctx.actor, found.action);
    return found;
  },
);

export const listOperations = operation('holds.read', async (ctx, query: OperationQuery) => {
  const { toPage, where, ...window } = keyset('createdAt', 'desc', query);
  const open = { status: 'open' } as const;
  const rows = await ctx.db.operation.findMany({
    ...window,
    where: {
      ...where,
      ...withinReach(ctx.actor, query),
      key: query.operationId,
      status: query.status,
      holds: query.held === undefined ? undefined : query.held ? { some: open } : { none: open },
    },
    include: forView,
  });
  const page = toPage(rows);
  return { ...page, items: page.items.map((row) => toOperationView(ctx, row)) };
});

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
  ctx: Context,
  where: Prisma.OperationWhereInput,
): Promise<OperationView | null> {
  const latest = (filter: Prisma.OperationWhereInput) =>
    ctx.db.operation.findFirst({
      where: filter,
      include: forView,
      orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    });
  const row = (await latest({ ...where, activeKey: { not: null } })) ?? (await latest(where));
  return row && toOperationView(ctx, row);
}

function toOperationView(
  { now }: Context,
  row: Prisma.OperationGetPayload<{ include: typeof forView }>,
): OperationView {
  const { proposal } = row;
  return {
    ...row,
    operationId: row.key,
    case: row.case.key,
    overdue: row.status === 'authorized' && row.readbackDueAt !== null && row.readbackDueAt < now,
    executor: row.executorName,
    params: row.decision && savedParams(row.decision.payload),
    receipts: row.receipts.map(({ id }) => id),
    approval:
      proposal?.decider && proposal.decidedAt
        ? {
            proposalId: proposal.id,
            escalationId: proposal.escalationId,
            by: proposal.decider.name,
            approvedAt: proposal.decidedAt,
          }
        : null,
    authorizedAt: row.decision && row.createdAt,
    evidence: row.evidence === null ? null : storedJson<JsonObject>(row.evidence),
    holds: row.holds.map(({ id }) => id),
    changes: row.notices.map(({ detail, createdAt: at }) => ({ detail, at })),
  };
}
