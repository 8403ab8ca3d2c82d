import type { FirstRows } from '@/lib/cases/first-rows';
import { canonicalDigest } from '@/lib/core/digest';
import { newId } from '@/lib/core/ids';
import { extraMembers, type JsonObject, storedJson } from '@/lib/core/json';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { type NewProposal, newProposal } from './schema';

type Parent = Pick<Row.Escalation, 'id' | 'caseId' | 'version'>;

/** Adds a proposal, unless the same operation already waits, or was approved, with those parameters. */
export async function storeProposal(
  tx: Transaction,
  escalation: Parent,
  sent: NewProposal,
  first?: FirstRows,
): Promise<{ id: string }> {
  if (first) return addProposal(tx, escalation, sent, first);

  const { action, operationId = null, params } = sent;
  const identity = { escalationId: escalation.id, action, operationId };
  const paramsDigest = canonicalDigest(params);
  const known = operationId
    ? await tx.db.proposal.findMany({
        where: { ...identity, status: { in: ['pending', 'approved'] } },
      })
    : [];
  // An approver may have edited it, and the agent's retry still names what it proposed.
  const same = known.find(
    (each) =>
      each.paramsDigest === paramsDigest ||
      canonicalDigest(storedJson<JsonObject>(each.proposedParams)) === paramsDigest,
  );
  return same ?? addProposal(tx, escalation, sent);
}

export async function addProposal(
  tx: Transaction,
  { id: escalationId, caseId, version }: Parent,
  sent: NewProposal,
  first?: FirstRows,
): Promise<Pick<Row.Proposal, 'id' | 'escalationId'>> {
  const { action, operationId = null, params } = sent;
  const identity = { escalationId, action, operationId };
  const proposal = {
    ...identity,
    paramsDigest: canonicalDigest(params),
    id: newId('prop'),
    caseId,
    position: version,
    status: 'pending',
    version: 1,
    proposedParams: JSON.stringify(params),
    params: JSON.stringify(params),
    extra: JSON.stringify(extraMembers(newProposal, sent)),
    createdAt: tx.now,
  } as const;
  if (first) first.add('Proposal', [proposal]);
  else await tx.db.proposal.createMany({ data: [proposal] });
  tx.emit({
    type: 'proposal.created',
    subjectId: proposal.id,
    caseId,
    data: { ...identity, params },
  });
  return proposal;
}
