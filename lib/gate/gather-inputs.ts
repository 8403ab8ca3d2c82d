import type { CaseRef } from '@/lib/cases/lock-case';
import { canonicalDigest } from '@/lib/core/digest';
import type { Context } from '@/lib/core/operation';
import { toContract } from '@/lib/sources/contracts';
import { currentFacts } from '@/lib/sources/current-records';
import type { Contract } from '@/lib/sources/judge-record';
import { findActions } from './actions';
import { sourcesOf } from './checklist';
import type { GateInputs, OperationFacts, OperationTrouble } from './decide';
import type { GateRequest } from './schema';

/** For an answer that binds, hold policy steady and lock the case first. */
export async function gatherInputs(
  ctx: Context,
  { id: caseId, key }: CaseRef,
  { action, params, operationId = null }: Omit<GateRequest, 'case'>,
): Promise<GateInputs> {
  const [policy = null] = await findActions(ctx, { key: action });
  const sources = policy ? sourcesOf(policy) : [];
  const records = sources.length > 0 ? await currentFacts(ctx, caseId) : [];
  const proposals = operationId
    ? await ctx.db.proposal.findMany({
        where: { caseId, operationId },
        select: { status: true, paramsDigest: true, approvals: { select: { personId: true } } },
      })
    : [];
  const approved = proposals.flatMap((each) =>
    each.status === 'approved' ? each.paramsDigest : [],
  );
  const isApproved = approved.includes(canonicalDigest(params));
  return {
    now: ctx.now.toISOString(),
    request: { case: key, action, operationId, params },
    policy,
    contracts: await findContracts(ctx, sources),
    records: records.filter(({ source }) => sources.includes(source)),
    operations: await findOperations(ctx, caseId, action),
    operationIdTaken:
      operationId !== null &&
      (await ctx.db.operation.count({ where: { activeKey: operationId } })) > 0,
    rejected: proposals.some(({ status }) => status === 'rejected'),
    conflicts: await ctx.db.conflict.findMany({
      where: { caseId, status: 'open', domains: { isEmpty: false } },
      select: { id: true, topic: true, domains: true },
      orderBy: [{ openedAt: 'asc' }, { id: 'asc' }],
    }),
    approvedOtherwise: approved.length > 0 && !isApproved,
    halfApproved:
      !isApproved &&
      proposals.some(({ status, approvals }) => status !== 'approved' && approvals.length > 0),
  };
}

export async function findContracts({ db }: Context, keys: string[]): Promise<Contract[]> {
  return (await db.source.findMany({ where: { key: { in: keys } } })).map(toContract);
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
