import { canonicalDigest } from '@/lib/core/digest';
import { type JsonObject, storedJson } from '@/lib/core/json';
import type { Context } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import { APPROVAL_LIFE } from '@/lib/escalations/approval-life';
import type { AttestationFacts } from '@/lib/sources/judge-record';
import type { ApprovalFacts, GateInputs } from './inputs';

// What people have said about one operation.

type Request = GateInputs['request'];

export const ATTESTATION_LIFE = DAY;

export async function findApprovalFacts(
  { db, now }: Context,
  caseId: string,
  { action, operationId, params }: Request,
): Promise<ApprovalFacts> {
  if (operationId === null) return { rejected: false, approvedOtherwise: false };

  const proposals = await db.proposal.findMany({
    where: { caseId, operationId },
    include: { approvals: { select: { personId: true } } },
    orderBy: { createdAt: 'desc' },
  });
  const digest = canonicalDigest(params);
  const approved = proposals.filter(({ status }) => status === 'approved');
  const isApproved = approved.some(({ paramsDigest }) => paramsDigest === digest);
  // An edit is also a refusal of what was proposed, and that does not end with the approval.
  const edited = proposals.filter(
    (each) =>
      each.deciderId && each.status !== 'rejected' && proposedDigest(each) !== each.paramsDigest,
  );
  const binding = [...approved, ...edited];
  const live = approved.filter(
    (each) =>
      each.action === action && each.decidedAt && later(each.decidedAt, APPROVAL_LIFE) > now,
  );
  return {
    rejected: proposals.some(({ status }) => status === 'rejected'),
    approvedOtherwise:
      binding.length > 0 && binding.every(({ paramsDigest }) => paramsDigest !== digest),
    halfApproved:
      !isApproved &&
      proposals.some(({ deciderId, approvals }) => !deciderId && approvals.length > 0),
    approvedProposal: live.find(({ paramsDigest }) => paramsDigest === digest)?.id ?? null,
    editedAway: live.some(
      (each) => each.paramsDigest !== digest && proposedDigest(each) === digest,
    ),
  };
}

function proposedDigest({ proposedParams }: { proposedParams: string }): string {
  return canonicalDigest(storedJson<JsonObject>(proposedParams));
}

/** Oldest first, so that the latest for a place stands. */
export async function findAttestations(
  { db, now }: Context,
  caseId: string,
  { action, operationId: operationKey }: Request,
): Promise<AttestationFacts[]> {
  if (operationKey === null) return [];

  const rows = await db.attestation.findMany({
    where: { caseId, operationKey, action, createdAt: { gt: later(now, -ATTESTATION_LIFE) } },
    include: { person: { select: { name: true } } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  return rows.map(({ id, sourceKey: source, scope, state, version, person }) => ({
    id,
    source,
    scope,
    state,
    by: person.name,
    version: version === null ? null : Number(version),
  }));
}
