import type { Context } from '@/lib/core/operation';
import { Prisma } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { lockTypes } from '../lock-types';
import { runWhenLabelled } from './run-attempts';
import { endFile } from './validation-trials';

/** For a timer: files that were broken off, and attempts whose last open trial is now overdue. */
export async function advanceCertification(ctx: Context): Promise<void> {
  const due = await ctx.db.$queryRaw<{ kind: 'sender' | 'type'; name: string }[]>`
    SELECT 'sender' AS kind, sender AS name FROM "PendingCheck"
    GROUP BY sender HAVING max("checkAt") <= ${ctx.now}
    UNION
    SELECT 'type', "documentType" FROM "CertificationAttempt" WHERE "waitsUntil" <= ${ctx.now}`;

  for (const { kind, name } of due) {
    await (kind === 'sender' ? endFile(ctx, name) : runOverdue(ctx, name));
  }
}

function runOverdue(ctx: Context, documentType: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockTypes(tx, [documentType]);
    await runWhenLabelled(tx, Prisma.sql`"documentType" = ${documentType}`);
  });
}
