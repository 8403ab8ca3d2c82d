import { HoldpointError } from '@/lib/core/error';
import type { Transaction } from '@/lib/events/transact';
import { noLease } from '../lease';

/**
 * Locks what an undo or an amendment may have to change: the document's pending review, and those
 * that the actor holds. Reviews are locked before their type, and here in one order, since two
 * people may each hold the second review of what the other is undoing.
 */
export async function lockPending({ db, actor }: Transaction, documentId: string): Promise<void> {
  await db.$executeRaw`
    SELECT FROM "Review"
    WHERE status = 'pending'
      AND ("documentId" = ${documentId} OR ("holderId" = ${actor.id} AND "submittedAt" IS NULL))
    ORDER BY id FOR NO KEY UPDATE`;
}

/**
 * The document's pending review of that kind, locked. One that has opened since `lockPending` may be
 * in the hands of someone who waits for the type, so waiting for it in turn would be a deadlock.
 */
export async function claimPending(
  { db }: Transaction,
  documentId: string,
  kind: 'second' | 'settlement',
): Promise<string | undefined> {
  const where = { documentId, kind, status: 'pending' } as const;
  const pending = await db.review.findFirst({ where, select: { id: true } });
  if (!pending) return undefined;

  const locked = await db.$executeRaw`
    SELECT FROM "Review" WHERE id = ${pending.id} FOR NO KEY UPDATE SKIP LOCKED`;
  if (locked > 0) return pending.id;
  throw new HoldpointError('stale_version', 'Someone else is working on it just now. Try again.');
}

/** Whether there was one to withdraw. */
export async function withdrawPending(
  tx: Transaction,
  documentId: string,
  kind: 'second' | 'settlement',
): Promise<boolean> {
  const id = await claimPending(tx, documentId, kind);
  if (!id) return false;

  await tx.db.review.update({
    where: { id },
    data: { ...noLease, status: 'withdrawn', version: { increment: 1 } },
  });
  return true;
}
