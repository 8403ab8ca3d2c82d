import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { transact, type Transaction } from '@/lib/events/transact';
import { isCaughtUp } from './labels/counted';
import { retally } from './labels/retally';
import { lockTypes } from './lock-types';
import { sampleCutoff } from './periods';
import { countTurns } from './thresholds/start-attempts';

// The risk queue reaches bad samples first. Counting labels as they come would make accuracy look
// worse than it is, so each waits for its turn in the random order. The type must be locked.

const { sql } = Prisma;

/** The sample queue has handed out the sample at this place in its order. */
export async function giveTurnsUpTo(
  tx: Transaction,
  documentType: string,
  order: number,
): Promise<void> {
  await giveTurns(tx, sql`"documentType" = ${documentType} AND "drawOrder" <= ${order}`);
}

export async function giveTurnsIfCaughtUp(tx: Transaction, documentTypes: string[]): Promise<void> {
  const caughtUp = sql`
    SELECT name FROM unnest(${documentTypes}::text[]) AS name
    WHERE ${isCaughtUp(sql`name`, tx.now)}`;
  await giveTurns(tx, sql`"documentType" = ANY(ARRAY(${caughtUp}))`);
}

/** For a timer: a type also catches up when its last open sample ages out. */
export async function advanceSamples(ctx: Context): Promise<void> {
  const types = await ctx.db.$queryRaw<{ name: string }[]>`
    SELECT name FROM "DocumentType", LATERAL (
      SELECT FROM "Sample" WHERE "documentType" = name AND ${awaitsTurn(ctx)} LIMIT 1) AS waiting
    WHERE ${isCaughtUp(sql`name`, ctx.now)}`;

  for (const { name } of types) {
    await transact(ctx, async (tx) => {
      await lockTypes(tx, [name]);
      await giveTurnsIfCaughtUp(tx, [name]);
    });
  }
}

function awaitsTurn({ now }: Context): Prisma.Sql {
  return sql`"turnAt" IS NULL AND "receivedAt" > ${sampleCutoff(now)}`;
}

async function giveTurns(tx: Transaction, where: Prisma.Sql): Promise<void> {
  const samples = await tx.db.$queryRaw<{ documentId: string }[]>`
    SELECT "documentId" FROM "Sample" WHERE ${awaitsTurn(tx)} AND ${where}`;
  const ids = samples.map(({ documentId }) => documentId);
  if (ids.length === 0) return;

  await retally(
    tx,
    ids,
    () => tx.db.$executeRaw`
      UPDATE "Sample" SET "turnAt" = ${tx.now} WHERE "documentId" = ANY(${ids}::text[])`,
  );
  await countTurns(tx, ids);
}
