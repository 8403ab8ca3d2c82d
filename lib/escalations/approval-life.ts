import { lockCase } from '@/lib/cases/lock-case';
import type { Context } from '@/lib/core/operation';
import { DAY, later } from '@/lib/core/time';
import { transact, type Transaction } from '@/lib/events/transact';
import { type ProposalView, viewProposal } from './proposal-view';

/** How long the gate honours an approval. */
export const APPROVAL_LIFE = DAY;

/**
 * Null unless the gate asks for approvals of this action. Any other is acted on where the desk
 * cannot see it, so it would be wrong to call it unused.
 */
export async function expiryOfApproval(
  { db, now }: Context,
  { action: key, operationId }: ProposalView,
): Promise<Date | null> {
  if (operationId === null) return null;

  const asksForApproval = { OR: [{ needsApproval: true }, { limitAmount: { not: null } }] };
  const isAskedFor = (await db.action.count({ where: { key, ...asksForApproval } })) > 0;
  const isUsed = (await db.operation.count({ where: { activeKey: operationId } })) > 0;
  return isAskedFor && !isUsed ? later(now, APPROVAL_LIFE) : null;
}

/** Ends an approval that the gate has not used. Its case must be locked. */
export async function endApproval(
  tx: Transaction,
  id: string,
  ending: { status: 'expired' | 'withdrawn'; reason: string | null },
): Promise<void> {
  const { count } = await tx.db.proposal.updateMany({
    where: { id, expiresAt: { not: null } },
    data: { ...ending, expiresAt: null, version: { increment: 1 } },
  });
  if (count === 0) return;

  const proposal = await viewProposal(tx, id);
  const data = { ...proposal, wasApproved: true };
  tx.emit({ type: `proposal.${ending.status}`, subjectId: id, caseId: proposal.caseId, data });
}

/** For a timer. */
export async function expireApprovals(ctx: Context): Promise<void> {
  const due = await ctx.db.proposal.findMany({
    where: { expiresAt: { lte: ctx.now } },
    select: { id: true, caseId: true },
    take: 100,
  });
  for (const { id, caseId } of due) {
    await transact(ctx, async (tx) => {
      await lockCase(tx, caseId);
      const reason = 'It was approved, and not used within 24 hours.';
      await endApproval(tx, id, { status: 'expired', reason });
    });
  }
}
