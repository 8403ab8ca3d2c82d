import { countReviewers } from '@/lib/agreement/count-reviewers';
import { systemActor } from '@/lib/core/actor';
import { HoldpointError } from '@/lib/core/error';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import type { WithdrawalCause } from '@/lib/events/types/double-reviews';
import { keepFromHolder, noLease } from '../lease';
import { aboutDocument, type Standing } from '../standing';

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

  const pending = await tx.db.review.findUniqueOrThrow({ where: { id } });
  await tx.db.review.update({
    where: { id },
    data: {
      ...noLease,
      ...keepFromHolder(pending),
      status: 'withdrawn',
      version: { increment: 1 },
    },
  });
  return true;
}

/** Withdraws the document's pending second review, if it has one. The first label stands. */
export async function withdrawSecond(
  tx: Transaction,
  { document }: Standing,
  cause: WithdrawalCause,
): Promise<void> {
  if (!(await withdrawPending(tx, document.id, 'second'))) return;
  const { subjectId, data } = aboutDocument(document);
  tx.emit({ type: 'review.second_withdrawn', subjectId, data: { ...data, cause } }, systemActor);
}

/** Whether it is a second review that is kept from everyone who works on its queue. */
export async function isStranded(
  tx: Transaction,
  { kind, keptFrom, askedAt }: Pick<Row.Review, 'kind' | 'keptFrom' | 'askedAt'>,
): Promise<boolean> {
  if (kind !== 'second') return false;
  return (await countReviewers(tx, keptFrom, askedAt ? 'reviews.settle' : 'reviews.work')) === 0;
}
