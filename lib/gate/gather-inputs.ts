import type { CaseRef } from '@/lib/cases/lock-case';
import { sha256 } from '@/lib/core/digest';
import type { Context } from '@/lib/core/operation';
import { findContracts } from '@/lib/sources/contracts';
import { currentFacts, currentFailures } from '@/lib/sources/current-records';
import { findApprovalFacts, findAttestations } from './gather-consent';
import { sourcesOf } from './checklist';
import { findPresent, type Present } from './find-present';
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
  known?: Pick<GateInputs, 'contracts'> & { present: Present },
): Promise<GateInputs> {
  const request = { case: key, action, operationId, params };
  const sources = policy ? sourcesOf(policy) : [];
  const isRequired = ({ source }: { source: string }): boolean => sources.includes(source);
  const { limitKey } = entryOf(policy?.limit, params);
  const present = known?.present ?? (await findPresent(ctx, caseId, action));
  return {
    now: ctx.now.toISOString(),
    request,
    policy,
    pauseOfAll: present.pause ? await findPauseOfAll(ctx) : null,
    contracts: known?.contracts ?? (await findContracts(ctx, sources)),
    records: sources.length > 0 ? (await currentFacts(ctx, caseId)).filter(isRequired) : [],
    failures: present.failures ? (await currentFailures(ctx, { caseId })).filter(isRequired) : [],
    attestations: await findAttestations(ctx, caseId, request),
    operations: present.operations ? await findOperations(ctx, caseId, action) : [],
    operationIdTaken:
      operationId !== null &&
      (await ctx.db.operation.count({
        where: { activeKey: { in: [operationId, erasedOperationKey(operationId)] } },
      })) > 0,
    ...(await findApprovalFacts(ctx, caseId, request)),
    conflicts: present.conflicts ? await findConflicts(ctx, caseId) : [],
    manualHolds: present.holds ? await findManualHolds(ctx, caseId) : [],
    ...(limitKey && { spent: await readTotal(ctx, action, limitKey) }),
  };
}

function findConflicts(
  { db }: Context,
  caseId: string,
): Promise<NonNullable<GateInputs['conflicts']>> {
  return db.conflict.findMany({
    where: { caseId, status: 'open', domains: { isEmpty: false } },
    select: { id: true, topic: true, domains: true },
    orderBy: [{ openedAt: 'asc' }, { id: 'asc' }],
  });
}

function findManualHolds(
  { db }: Context,
  caseId: string,
): Promise<NonNullable<GateInputs['manualHolds']>> {
  return db.hold.findMany({
    where: { caseId, status: 'open', kind: 'manual' },
    select: { id: true, detail: true },
    orderBy: [{ openedAt: 'asc' }, { id: 'asc' }],
  });
}

/** All that an erasure leaves of an operation's id. */
function erasedOperationKey(operationId: string): string {
  return `erased:${sha256(operationId)}`;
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
