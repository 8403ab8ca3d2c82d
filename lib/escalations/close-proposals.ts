import type { Transaction } from '@/lib/events/transact';
import { viewProposal } from './proposal-view';

interface Ending {
  status: 'expired' | 'withdrawn';
  reason: string | null;
}

/** Nobody can decide them once their escalation is over, and an agent that waits must be told. */
export async function closePendingProposals(
  tx: Transaction,
  escalationId: string,
  ending: Ending,
): Promise<void> {
  const closed = await tx.db.proposal.updateManyAndReturn({
    where: { escalationId, status: 'pending' },
    data: { ...ending, decidedAt: tx.now, version: { increment: 1 } },
    select: { id: true, caseId: true },
  });
  for (const { id, caseId } of closed) {
    const data = await viewProposal(tx, id);
    tx.emit({ type: `proposal.${ending.status}`, subjectId: id, caseId, data });
  }
}
