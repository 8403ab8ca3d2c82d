import { activeSupervisor } from '@/lib/approvals/rules';
import { canonicalDigest } from '@/lib/core/digest';
import { newId } from '@/lib/core/ids';
import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { Matter } from '@/lib/escalations/deadline';
import { openOrJoin } from '@/lib/escalations/open-or-join';
import { stakesOf } from '@/lib/escalations/stakes';
import { addProposal } from '@/lib/escalations/store-proposal';
import type { Transaction } from '@/lib/events/transact';
import type { GateInputs } from './inputs';

type Request = GateInputs['request'];

/** The one pending proposal for a request, in the supervisors' queue. The case must be locked. */
export async function raiseProposal(
  tx: Transaction,
  caseId: string,
  request: Request,
  why: string,
): Promise<{ proposal: string; owner: string | undefined }> {
  const { action, operationId, params } = request;
  const digest = canonicalDigest(params);
  const pending = await tx.db.proposal.findMany({
    where: { caseId, action, operationId, status: 'pending' },
  });
  // The first of two approvers may have edited it.
  const same = pending.find(
    ({ paramsDigest, proposedParams }) =>
      paramsDigest === digest || canonicalDigest(storedJson<JsonObject>(proposedParams)) === digest,
  );
  const { id, escalationId } = same ?? (await escalate(tx, caseId, request, why));
  return { proposal: id, owner: await findOwner(tx, escalationId) };
}

async function escalate(
  tx: Transaction,
  caseId: string,
  { action, operationId, params }: Request,
  why: string,
): Promise<Pick<Row.Proposal, 'id' | 'escalationId'>> {
  const trigger = 'policy_exception';
  const summary = `The gate stopped ${action}. ${why}.`;
  const matter = { trigger, tags: [], stakes: stakesOf(params) } satisfies Matter;
  const { escalation } = await openOrJoin(tx, caseId, matter, summary);
  await tx.db.handoff.create({
    data: {
      id: newId('hand'),
      escalationId: escalation.id,
      position: escalation.version,
      trigger,
      summary,
      agentName: tx.actor.name,
      unread: '[]',
      createdAt: tx.now,
    },
  });
  return addProposal(tx, escalation, { action, operationId, params });
}

/** Its holder, or else a supervisor of its team, or else any. */
async function findOwner({ db }: Context, id: string): Promise<string | undefined> {
  const { holderId, teamId } = await db.escalation.findUniqueOrThrow({ where: { id } });
  const team = teamId ? await db.teamMember.findMany({ where: { teamId } }) : [];
  const supervisors = await db.person.findMany({
    where: activeSupervisor,
    select: { id: true, email: true },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  const owner =
    supervisors.find(({ id }) => id === holderId) ??
    supervisors.find(({ id }) => team.some(({ personId }) => personId === id)) ??
    supervisors[0];
  return owner?.email;
}
