import { actingPerson, operation } from '@/lib/core/operation';
import { later } from '@/lib/core/time';
import { Prisma, type Row } from '@/lib/db/client';
import { lockTypes } from '@/lib/documents/lock-types';
import { giveTurnsUpTo } from '@/lib/documents/turns';
import { transact, type Transaction } from '@/lib/events/transact';
import { inQueue, queueOrder } from './queues';
import { viewReview } from './read-review';
import { LEASE, type Queue } from './rules';
import type { NextQuery } from './schema';

type Candidate = Pick<Row.Review, 'id' | 'documentType' | 'sampleOrder'>;

/** A lease is no event: in the feed it would show senders which documents were drawn. */
export const takeNextReview = operation('reviews.work', (ctx, query: NextQuery) => {
  const { id: me } = actingPerson(ctx);
  const { queue, documentType } = query;
  const { now } = ctx;
  const asked = documentType
    ? Prisma.sql`${inQueue(queue, now)} AND "documentType" = ${documentType}`
    : inQueue(queue, now);

  return transact(ctx, async (tx) => {
    // Two requests by one person take turns, so that the second finds the lease of the first.
    await tx.db.$executeRaw`SELECT FROM "Person" WHERE id = ${me} FOR NO KEY UPDATE`;

    const taken = (await lockOwn(tx, asked, queue)) ?? (await lockFirstFree(tx, asked, queue));
    if (taken) await lease(tx, taken, queue);

    const [{ leasedToOthers }] = await tx.db.$queryRaw<[{ leasedToOthers: number }]>`
      SELECT count(*)::int AS "leasedToOthers" FROM "Review"
      WHERE ${asked} AND "leaseExpiresAt" > ${now} AND "holderId" <> ${me}`;
    return { review: taken ? await viewReview(tx, taken.id) : null, leasedToOthers };
  });
});

async function lockOwn(
  { db, actor, now }: Transaction,
  asked: Prisma.Sql,
  queue: Queue,
): Promise<Candidate | undefined> {
  const [own] = await db.$queryRaw<Candidate[]>`
    SELECT id, "documentType", "sampleOrder" FROM "Review"
    WHERE ${asked} AND "holderId" = ${actor.id} AND "leaseExpiresAt" > ${now}
      AND "leasedFrom" = ${queue}::"ReviewQueue"
    ORDER BY "leaseExpiresAt" DESC
    LIMIT 1 FOR NO KEY UPDATE`;
  return own;
}

/** What the person holds from the other queue is free to them, at its own place in this one. */
async function lockFirstFree(
  { db, actor, now }: Transaction,
  asked: Prisma.Sql,
  queue: Queue,
): Promise<Candidate | undefined> {
  const [first] = await db.$queryRaw<Candidate[]>`
    SELECT id, "documentType", "sampleOrder" FROM "Review"
    WHERE ${asked}
      AND ("leaseExpiresAt" IS NULL OR "leaseExpiresAt" <= ${now} OR "holderId" = ${actor.id})
    ORDER BY ${queueOrder[queue]}
    LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`;
  return first;
}

async function lease(tx: Transaction, review: Candidate, queue: Queue): Promise<void> {
  await tx.db.review.update({
    where: { id: review.id },
    data: { holderId: tx.actor.id, leasedFrom: queue, leaseExpiresAt: later(tx.now, LEASE) },
  });

  if (queue === 'sample' && review.sampleOrder !== null) {
    await lockTypes(tx, [review.documentType]);
    await giveTurnsUpTo(tx, review.documentType, review.sampleOrder);
  }
}
