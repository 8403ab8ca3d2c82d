import { lockCase } from '@/lib/cases/lock-case';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { transact } from '@/lib/events/transact';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { raiseOperationHold } from './raise-holds';

/** For a timer: silence past an operation's time for its readback opens a hold, once. */
export async function holdSilentOperations(ctx: Context): Promise<void> {
  const where = {
    status: 'authorized',
    readbackDueAt: { lt: ctx.now },
    holds: { none: { code: 'readback_overdue' } },
  } satisfies Prisma.OperationWhereInput;
  const select = { id: true, key: true, caseId: true, action: true } as const;

  for (const silent of await ctx.db.operation.findMany({ where, select, take: 100 })) {
    await transact(ctx, async (tx) => {
      await holdPolicySteady(tx);
      await lockCase(tx, silent.caseId);
      const isStillSilent = await tx.db.operation.count({ where: { ...where, id: silent.id } });
      if (isStillSilent) await raiseOperationHold(tx, silent, 'readback_overdue');
    });
  }
}
