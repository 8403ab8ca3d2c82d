import type { Transaction } from '@/lib/events/transact';
import { viewProposal } from './proposal-view';

interface Ending {
  status: 'expired' | 'withdrawn';
  reason: string | null;
}

/** Ends proposals that nobody will decide, and tells an agent that waits for one. */
export async function closePendingProposals(
  tx: Transaction,
  which: { id: string } | { escalationId: string },
  ending: Ending,
): Promise<void> {
  const closed = await tx.db.proposal.updateManyAndReturn({
    where: { ...which, status: 'pending' },
    data: { ...ending, decidedAt: tx.now, version: { increment: 1 } },
    select: { id: true, caseId: true },
  });
  for (const { id, caseId } of closed) {
    const data = await viewProposal(tx, id);
    tx.emit({ type: `proposal.${ending.status}`, subjectId: id, caseId, data });
  }
}
