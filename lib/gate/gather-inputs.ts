import type { CaseRef } from '@/lib/cases/lock-case';
import { sha256 } from '@/lib/core/digest';
import type { Context } from '@/lib/core/operation';
import { findContracts } from '@/lib/sources/contracts';
import { currentFacts, currentFailures } from '@/lib/sources/current-records';
import { findApprovalFacts, findAttestations } from './gather-consent';
import { sourcesOf } from './checklist';
import type { GateInputs, OperationFacts, OperationTrouble } from './inputs';
import { findPauseOfAll, PAUSE_SETTING } from './pause';
import { entryOf, readTotal } from './running-totals';
import type { GateRequest } from './schema';

/** For an answer that binds, take the locks of `ask-gate.ts` first. */
export async function gatherInputs(
  ctx: Context,
  { id: caseId, key }: CaseRef,
  { action, params, operationId = null }: Omit<GateRequest, 'case'>,
  policy: GateInputs['policy'],
  contracts?: GateInputs['contracts'],
): Promise<GateInputs> {
  const request = { case: key, action, operationId, params };
  const sources = policy ? sourcesOf(policy) : [];
  const isRequired = ({ source }: { source: string }): boolean => sources.includes(source);
  const { limitKey } = entryOf(policy?.limit, params);
  const present = await findPresent(ctx, caseId, action);
  return {
    now: ctx.now.toISOString(),
    request,
    policy,
    pauseOfAll: present.pause ? await findPauseOfAll(ctx) : null,
    contracts: contracts ?? (await findContracts(ctx, sources)),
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

type Present = Record<'pause' | 'failures' | 'operations' | 'conflicts' | 'holds', boolean>;

/** Most cases have none of these, and a round trip costs more than a look-up. */
async function findPresent({ db }: Context, caseId: string, action: string): Promise<Present> {
  const [present] = await db.$queryRaw<[Present]>`
    SELECT EXISTS (SELECT FROM "Setting" WHERE key = ${PAUSE_SETTING}) AS pause,
      EXISTS (SELECT FROM "FetchFailure" WHERE "caseId" = ${caseId}) AS failures,
      EXISTS (SELECT FROM "Operation" WHERE "caseId" = ${caseId} AND action = ${action}) AS operations,
      EXISTS (SELECT FROM "Conflict" WHERE "caseId" = ${caseId} AND status = 'open') AS conflicts,
      EXISTS (SELECT FROM "Hold" WHERE "caseId" = ${caseId} AND status = 'open') AS holds`;
  return present;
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
