import type { Context } from '@/lib/core/operation';
import { headSequence } from '@/lib/events/log-watcher';
import { transact, type Transaction } from '@/lib/events/transact';
import { storeSearchTexts } from './store-search-texts';

// Search follows the event log. So a handoff does not wait for it, no writer can forget it, and
// cases from before it existed are taken in like any others.

const EVENTS_A_STEP = 100;

/** Before a search, so that it finds whatever has been acknowledged. */
export async function catchUpSearch(ctx: Context): Promise<void> {
  const head = await headSequence(ctx.db);
  while ((await readProgress(ctx)) < head) await takeStep(ctx);
}

/** For a timer: one short step, if there is news. */
export async function advanceSearch(ctx: Context): Promise<void> {
  if ((await readProgress(ctx)) < (await headSequence(ctx.db))) await takeStep(ctx);
}

async function readProgress({ db }: Context): Promise<bigint> {
  return (await db.searchProgress.findFirst())?.sequence ?? 0n;
}

/** Gives the progress. Writing the row locks it, so instances take turns. */
export async function lockSearch({ db }: Transaction): Promise<bigint> {
  const [{ sequence }] = await db.$queryRaw<[{ sequence: bigint }]>`
    INSERT INTO "SearchProgress" (id, sequence) VALUES (1, 0)
    ON CONFLICT (id) DO UPDATE SET id = 1 RETURNING sequence`;
  return sequence;
}

function takeStep(ctx: Context): Promise<void> {
  return transact(ctx, async (tx) => {
    const progress = await lockSearch(tx);
    const head = await headSequence(tx.db);
    const events = await tx.db.event.findMany({
      where: {
        sequence: { gt: progress, lte: head },
        case: { escalations: { some: {} } },
      },
      select: { sequence: true, caseId: true },
      orderBy: { sequence: 'asc' },
      take: EVENTS_A_STEP,
    });

    await storeSearchTexts(tx, [...new Set(events.flatMap(({ caseId }) => caseId ?? []))]);
    const sequence = events[EVENTS_A_STEP - 1]?.sequence ?? head;
    await tx.db.searchProgress.updateMany({ data: { sequence } });
  });
}
