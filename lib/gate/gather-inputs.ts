import type { CaseRef } from '@/lib/cases/lock-case';
import type { Context } from '@/lib/core/operation';
import { findContracts } from '@/lib/sources/contracts';
import { currentFacts, currentFailures } from '@/lib/sources/current-records';
import { findApprovalFacts, findAttestations } from './gather-consent';
import { sourcesOf } from './checklist';
import type { GateInputs, OperationFacts, OperationTrouble } from './inputs';
import { findPauseOfAll } from './pause';
import { entryOf, readTotal } from './running-totals';
import type { GateRequest } from './schema';

/** For an answer that binds, take the locks of `ask-gate.ts` first. */
export async function gatherInputs(
  ctx: Context,
  { id: caseId, key }: CaseRef,
  { action, params, operationId = null }: Omit<GateRequest, 'case'>,
  policy: GateInputs['policy'],
): Promise<GateInputs> {
  const request = { case: key, action, operationId, params };
  const sources = policy ? sourcesOf(policy) : [];
  const isRequired = ({ source }: { source: string }): boolean => sources.includes(source);
  const { limitKey } = entryOf(policy?.limit, params);
  return {
    now: ctx.now.toISOString(),
    request,
    policy,
    pauseOfAll: await findPauseOfAll(ctx),
    contracts: await findContracts(ctx, sources),
    records: sources.length > 0 ? (await currentFacts(ctx, caseId)).filter(isRequired) : [],
    failures: (await currentFailures(ctx, { caseId })).filter(isRequired),
    attestations: await findAttestations(ctx, caseId, request),
    operations: await findOperations(ctx, caseId, action),
    operationIdTaken:
      operationId !== null &&
      (await ctx.db.operation.count({ where: { activeKey: operationId } })) > 0,
    ...(await findApprovalFacts(ctx, caseId, request)),
    conflicts: await ctx.db.conflict.findMany({
      where: { caseId, status: 'open', domains: { isEmpty: false } },
      select: { id: true, topic: true, domains: true },
      orderBy: [{ openedAt: 'asc' }, { id: 'asc' }],
    }),
    manualHolds: await ctx.db.hold.findMany({
      where: { caseId, status: 'open', kind: 'manual' },
      select: { id: true, detail: true },
      orderBy: [{ openedAt: 'asc' }, { id: 'asc' }],
    }),
    ...(limitKey && { spent: await readTotal(ctx, action, limitKey) }),
  };
}

async function findOperations(
  { db }: Context,
  caseId: string,
  action: string,
): Promise<OperationFacts[]> {
  const rows = await db.operation.findMany({
    where: { caseId, action },
    omit: { evidence: true },
    include: { holds: { select: { code: true, status: true } } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  return rows.map(({ id, key, status, readbackDueAt, holds }) => {
    const troubles = (wanted: 'open' | 'closed'): OperationTrouble[] =>
      holds.filter((hold) => hold.status === wanted).map(({ code }) => code as OperationTrouble);
    return {
      id,
      operationId: key,
      status,
      readbackDueAt: readbackDueAt?.toISOString() ?? null,
      held: troubles('open'),
      released: troubles('closed'),
    };
  });
}
