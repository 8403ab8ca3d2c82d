import { Prisma, type Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { inQueue, isOpenTo, stretchesOf } from './queues';
import type { NextQuery } from './schema';

// Each of these locks the review that it finds, so two people never pick the same one.

export type Candidate = Pick<
  Row.Review,
  'id' | 'kind' | 'documentType' | 'sampleOrder' | 'holderId' | 'ahead' | 'createdAt'
>;
type Picked = Promise<Candidate | undefined>;

const candidates = Prisma.sql`
  SELECT id, kind::text, "documentType", "sampleOrder", "holderId", ahead, "createdAt" FROM "Review"`;

/** What the person is to work on now. */
export async function pickCurrent(tx: Transaction, query: NextQuery): Picked {
  const unskipped = Prisma.sql`NOT ${skippedByMe(tx)}`;
  return (
    (await lockOwn(tx, query, Prisma.sql`NOT ahead`)) ??
    (await lockOwnAhead(tx, query)) ??
    (await lockFirst(tx, query, Prisma.sql`${unskipped} AND ${isFree(tx)}`)) ??
    // Loading a page early must not leave a colleague without work.
    (await lockFirst(tx, query, Prisma.sql`${unskipped} AND ahead`)) ??
    (query.skipped ? lockFirst(tx, query, isFree(tx)) : undefined)
  );
}

/** What comes after it. The current one must have its lease by now. */
export async function pickAhead(tx: Transaction, query: NextQuery, currentId: string): Picked {
  const where = Prisma.sql`id <> ${currentId} AND NOT ${skippedByMe(tx)} AND ${isFree(tx)}`;
  return (await lockOwnAhead(tx, query)) ?? lockFirst(tx, query, where);
}

export function askedFor(tx: Transaction, query: NextQuery): Prisma.Sql {
  return Prisma.sql`${inQueue(query.queue, tx.now)} AND ${ofType(query)} AND ${isOpenTo(tx)}`;
}

export function skippedByMe({ actor }: Transaction): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM "ReviewSkip" WHERE "reviewId" = "Review".id AND "personId" = ${actor.id})`;
}

/** What the person holds from another queue is free to them, at its own place in this one. */
export function isFree({ actor, now }: Transaction): Prisma.Sql {
  return Prisma.sql`
    ("leaseExpiresAt" IS NULL OR "leaseExpiresAt" <= ${now} OR "holderId" = ${actor.id})`;
}

function ofType({ documentType }: NextQuery): Prisma.Sql {
  return documentType ? Prisma.sql`"documentType" = ${documentType}` : Prisma.sql`TRUE`;
}

function lockOwnAhead(tx: Transaction, query: NextQuery): Picked {
  return lockOwn(tx, query, Prisma.sql`ahead AND ${inQueue(query.queue, tx.now)}`);
}

/** A lapsed lease counts too, so that its holder comes back to their draft. */
async function lockOwn({ db, actor }: Transaction, query: NextQuery, where: Prisma.Sql): Picked {
  const [own] = await db.$queryRaw<Candidate[]>`
    ${candidates}
    WHERE "holderId" = ${actor.id} AND "submittedAt" IS NULL AND status = 'pending'
      AND "leasedFrom" = ${query.queue}::"ReviewQueue" AND ${ofType(query)} AND ${where}
    ORDER BY "leaseExpiresAt" DESC
    LIMIT 1 FOR NO KEY UPDATE`;
  return own;
}

async function lockFirst(tx: Transaction, query: NextQuery, where: Prisma.Sql): Picked {
  for (const stretch of stretchesOf(query.queue, tx.now)) {
    const [first] = await tx.db.$queryRaw<Candidate[]>`
      ${candidates}
      WHERE ${askedFor(tx, query)} AND ${stretch.where} AND ${where}
      ORDER BY ${stretch.order}
      LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`;
    if (first) return first;
  }
}
