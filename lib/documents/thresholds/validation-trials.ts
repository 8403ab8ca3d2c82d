import type { Context } from '@/lib/core/operation';
import { later, MINUTE } from '@/lib/core/time';
import { transact, type Transaction } from '@/lib/events/transact';
import { lockTypes } from '../lock-types';
import type { Arrival } from '../plan-arrivals';
import { checkSchedules } from './start-attempts';
import { raiseCounters } from './trials';

// An attempt on a file's first batch would waste the rest: the next is due only at twice as many.
// So the types of a file are noted under its sender, and checked when it ends.

/** A file that has been silent for this long is taken to have ended. */
export const FILE_PATIENCE = 10 * MINUTE;

export async function countValidationTrials(
  tx: Transaction,
  arrivals: Arrival[],
  { isOfFile }: { isOfFile: boolean },
): Promise<void> {
  const labelled = arrivals.filter(({ route }) => route === 'validation');
  if (labelled.length === 0) return;

  const ids = labelled.map(({ id }) => id);
  const types = [...new Set(labelled.map(({ document }) => document.documentType))];
  await tx.db.$executeRaw(raiseCounters('validation', ids));
  if (!isOfFile) return checkSchedules(tx, types);

  await tx.db.$executeRaw`
    INSERT INTO "PendingCheck" (sender, "documentType", "checkAt")
    SELECT ${senderOf(tx)}, unnest(${types}::text[]), ${later(tx.now, FILE_PATIENCE)}
    ON CONFLICT (sender, "documentType") DO UPDATE SET "checkAt" = excluded."checkAt"`;
}

/** Checks every type that the sender's file has brought validation documents of. */
export async function endFile(ctx: Context, sender = senderOf(ctx)): Promise<void> {
  for (const { documentType } of await ctx.db.pendingCheck.findMany({ where: { sender } })) {
    await transact(ctx, async (tx) => {
      await lockTypes(tx, [documentType]);
      const { count } = await tx.db.pendingCheck.deleteMany({ where: { sender, documentType } });
      if (count > 0) await checkSchedules(tx, [documentType]);
    });
  }
}

function senderOf({ actor }: Context): string {
  return actor.id ?? actor.kind;
}
