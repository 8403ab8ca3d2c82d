import { canonicalDigest } from '@/lib/core/digest';
import { newId } from '@/lib/core/ids';
import { extraMembers } from '@/lib/core/json';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { type NewProposal, newProposal } from './schema';

/** Adds a proposal, unless the same operation already waits with the same parameters. */
export async function storeProposal(
  tx: Transaction,
  { id: escalationId, caseId, version }: Pick<Row.Escalation, 'id' | 'caseId' | 'version'>,
  sent: NewProposal,
): Promise<{ id: string }> {
  const { action, operationId = null, params } = sent;
  const identity = { escalationId, action, operationId, paramsDigest: canonicalDigest(params) };
  const waiting =
    operationId && (await tx.db.proposal.findFirst({ where: { ...identity, status: 'pending' } }));
  if (waiting) return waiting;

  const proposal = await tx.db.proposal.create({
    data: {
      ...identity,
      id: newId('prop'),
      caseId,
      position: version,
      status: 'pending',
      version: 1,
      proposedParams: JSON.stringify(params),
      params: JSON.stringify(params),
      extra: JSON.stringify(extraMembers(newProposal, sent)),
      createdAt: tx.now,
    },
  });
  tx.emit({
    type: 'proposal.created',
    subjectId: proposal.id,
    caseId,
    data: { ...identity, params },
  });
  return proposal;
}
